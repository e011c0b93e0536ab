#pragma once

#include "core/artifacts/triton/triton_pack.h"

#include <set>

namespace ks::artifacts {

struct TritonArgument {
    /// In older files it is only "arg0", numbered after the arguments that equal 1 are gone.
    std::string name;
    std::string type;
    /// Such as "tt.divisibility = 16 : i32".
    std::string attributes;
};

struct TritonConstant {
    /// Such as "dense<96> : tensor<64xi32>".
    std::string text;
    /// Its location's alias, such as "#loc5".
    std::string alias;

    /// "96".
    std::string_view value() const;
};

/// What a kernel's Triton IR shows of its key. Locations and the names of values count for nothing.
struct TritonIr {
    std::vector<TritonArgument> arguments;
    bool namesArguments = false;
    std::vector<TritonConstant> constants;
    /// The dimensions of its tensors.
    std::set<std::uint64_t> extents;
    /// Digests of its operations without their numbers, and of all of it.
    std::size_t operations = 0;
    std::size_t whole = 0;
    /// The kernel's place in its Python file.
    SourceLocation definition;
};

/// None if the text has no kernel.
std::optional<TritonIr> parseTritonIr(std::string_view text);
/// Of the pack's ".ttir" or ".source". None also if it is missing or cannot be read.
std::optional<TritonIr> readTritonIr(const TritonPack& pack, std::string_view suffix);

/// The expression that uses the first constant in which two packs differ. Only the IR before optimisation tells.
SourceLocation whereConstantsDiffer(const TritonPack& first, const TritonPack& second);

/// What Triton assumed of an argument. One that is absent was 1.
Text specializationText(const TritonArgument* argument);

} // namespace ks::artifacts
