#pragma once

#include "core/artifacts/pack/pack.h"

#include <map>

namespace ks::artifacts {

struct TritonTarget {
    /// "cuda", "hip" or "npu".
    std::string backend;
    std::string arch;

    /// "sm_80", "gfx942" or "Ascend910B4".
    std::string name() const { return backend == "cuda" ? "sm_" + arch : arch; }
};

/// One compile in Triton's cache: its metadata, and the files of the same stem beside it.
struct TritonPack {
    /// Values as JSON text.
    using Keys = std::map<std::string, std::string>;

    Path path;
    std::string name;
    /// Its key in the cache, which is no digest of any file.
    std::string hash;
    TritonTarget target;
    /// Empty where Triton does not record it.
    std::string version;
    std::optional<std::int64_t> warps;
    std::uint64_t sharedBytes = 0;
    Keys environment;
    Keys options;

    /// The stages of IR that are there, in the compiler's order.
    std::vector<os::FileSlice> stages;
    /// Where the back end puts it, even if it is missing.
    Path binaryPath;
    std::optional<os::FileStamp> binary;
    std::string binarySha256; ///< empty until hashed
    Integrity integrity = Integrity::Unchecked;
    std::optional<BinaryResources> resources;

    /// Its index names files in another place, so Triton would compile it again.
    bool isRelocated = false;
    /// From its first file to its index, which is most of the compile. None once a copy has lost the files' times.
    std::optional<std::int64_t> writingNs;
    std::int64_t modifiedNs = 0;

    /// Null if there is no stage with this suffix, such as ".ttir".
    const os::FileSlice* stage(std::string_view suffix) const;
};

bool isTritonPackJson(const text::Json& json);

/// Whether the name ends as those of Triton's stages or binaries do.
bool isTritonStageName(std::string_view name);
bool isTritonBinaryName(std::string_view name);

/// Nothing that it reads is imported or run, and the paths in its index are never opened.
TritonPack readTritonPack(
    const Path& path, const text::Json& json, PackOptions options, const Task& task, Problems& problems);

} // namespace ks::artifacts
