#pragma once

#include "core/library/kernel_library.h"
#include "core/protocol/plan.h"

namespace ks {

constexpr std::int64_t launchFileVersion = 1;

/// A number or an expression as it is written, with its key for error messages.
struct Formula {
    std::string text;
    std::string key;
};

struct ContentsSpec {
    Contents::Kind kind = Contents::Kind::Zeros;
    Path file; ///< for Data
    Formula value; ///< for Fill, Random and Iota
};

struct ExpectSpec {
    ContentsSpec values;
    Tolerance tolerance;
};

struct BufferSpec {
    ElementType type = ElementType::F32;
    std::optional<Formula> count; ///< without it, that of its .npy file
    std::optional<ContentsSpec> init;
    std::optional<ExpectSpec> expect;
};

struct ScalarSpec {
    ElementType type = ElementType::F32;
    std::vector<Formula> lanes; ///< several for a vector
};

struct LocalSpec {
    ElementType type = ElementType::F32;
    Formula count;
};

struct BytesSpec {
    std::string bytes;
};

struct AliasSpec {
    std::size_t argument = 0;
};

struct ArgumentSpec {
    std::string name;
    std::variant<BufferSpec, ScalarSpec, LocalSpec, BytesSpec, AliasSpec> value;
};

/// A launch file as it is written. Its paths are already joined to the file's folder.
struct LaunchFile {
    Path path;
    std::vector<Path> sources;
    std::vector<Path> includeFolders;
    std::string kernel;
    std::string options;
    std::vector<std::pair<std::string, std::string>> defines;
    std::vector<Formula> global;
    std::vector<Formula> local;
    std::vector<Formula> offset;
    std::vector<ArgumentSpec> arguments;
};

Result<LaunchFile> parseLaunchFile(std::string_view text, const Path& path);
Result<LaunchFile> readLaunchFile(const Path& path, const Edits& edits);

} // namespace ks
