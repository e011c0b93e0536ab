#pragma once

#include "core/base/names.h"
#include "core/caches/compiles/compiles.h"
#include "core/profiles/ascend/profile.h"
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ks::caches {

using profiles::noIndex;

/// The caches whose outcomes a source states, though it cannot be replayed.
enum class RecordedCache : std::uint8_t { Aclnn, Aclop, Jit, None };
constexpr auto recordedCacheNames = std::to_array<std::string_view>({"aclnn", "aclop", "jit", "none"});

/// Those from Dtype to Attribute are the fields of aclnn's key, in the order in which they are reported.
enum class MissCause : std::uint8_t {
    FirstUse,
    Dtype,
    Format,
    Shape,
    Strides,
    Offset,
    StorageShape,
    Attribute,
    Full,
    Evicted,
    Disabled,
    Unexplained,
    SameShapes,
    Unknown,
};
constexpr auto missCauseNames = std::to_array<std::string_view>({"first_use", "dtype", "format", "shape", "strides",
    "offset", "storage_shape", "attribute", "full", "evicted", "disabled", "unexplained", "same_shapes", "unknown"});

/// The first thing in which a call differs from the nearest earlier one.
struct ArgumentChange {
    /// As a log names it. A profile has only the position among a kernel's inputs.
    NameId parameter = 0;
    std::optional<std::uint32_t> tensor;
    std::optional<std::uint32_t> dim;
    NameId before = 0;
    NameId now = 0;
};

struct RecordedMiss {
    MissCause cause = MissCause::Unknown;
    ArgumentChange change;
    /// Index into the process's calls.
    std::uint32_t nearest = noIndex;
    /// For all that the call stands for.
    std::optional<double> timeNs;
};

/// A request to a cache, or where only totals are recorded, all of one API that had the same outcome.
struct RecordedCall {
    std::uint64_t count = 1;
    /// The API, or for a compile the operator.
    NameId api = 0;
    /// The input shapes of each of its kernels, with a newline after each.
    NameId inputs = 0;
    /// Index into the process's misses. A hit has none.
    std::uint32_t miss = noIndex;
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    /// Index into the profile's events: the phase 1 or the compile if it has one, else the call.
    std::uint32_t event = noIndex;
    RecordedCache cache = RecordedCache::Aclnn;
    /// A phase 1 whose call the profile ended before. It is a miss, but no request.
    bool isStray = false;
};

struct Compile {
    std::string kernel;
    std::optional<double> timeNs;
    /// Index into its process's calls.
    std::uint32_t call = 0;
};

struct CompileCounts {
    std::uint64_t count = 0;
    std::optional<double> timeNs;
    /// Otherwise both figures are lower bounds.
    bool isExact = true;
    std::vector<Compile> kernels;
};

struct ApiCounts {
    /// None if only misses are recorded.
    std::optional<std::uint64_t> calls;
    std::uint64_t unserved = 0;
    std::optional<double> timeNs;

    ApiCounts& operator+=(const ApiCounts& other);
};

struct AclnnCounts : ApiCounts {
    std::map<std::string, ApiCounts> apis;
};

/// What is recorded of one process, or of several. Each part is empty where it is not recorded.
struct ProcessCounts {
    /// Kernels by their path.
    std::optional<std::array<std::uint64_t, profiles::kernelPathNames.size()>> paths;
    std::optional<std::uint64_t> aclopCalls;
    std::optional<CompileCounts> compiles;
    std::optional<AclnnCounts> aclnn;

    ProcessCounts& operator+=(const ProcessCounts& other);
};

/// What a log says of a process's aclnn caches. Each thread has its own.
struct LoggedCache {
    std::optional<std::uint64_t> capacity;
    /// The most different calls that one thread logged.
    std::uint64_t needed = 0;
    /// One was full. torch_npu's default one then takes nothing more, and the others drop entries.
    bool froze = false;
    bool dropped = false;
    std::uint64_t missesWhenFull = 0;
    std::uint64_t oversizedKeys = 0;
    std::uint64_t hashConflicts = 0;
};

struct RecordedProcess {
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> pid;
    Text label;
    /// Null unless it comes from a profile.
    profiles::ProcessPtr profiled;
    ProcessCounts counts;
    LoggedCache logged;

    Names names;
    std::vector<Path> files;
    std::vector<RecordedCall> calls;
    std::vector<RecordedMiss> misses;
    /// Different calls, as far as their arguments are recorded.
    std::uint64_t distinct = 0;
    /// Misses whose nearest call is only the nearest of the latest few.
    std::uint64_t approximate = 0;

    /// Returns the call's index.
    std::uint32_t add(RecordedCall call, const std::optional<RecordedMiss>& miss);
    /// The index of a file, which becomes the last one if it is not.
    std::uint32_t fileIndex(const Path& file);
    /// Fills `counts.aclnn` from the calls.
    void countAclnnCalls(bool recordsHits);
    SourceLocation locationOf(const RecordedCall& call) const { return {.path = files[call.file], .line = call.line}; }
    std::vector<std::string_view> inputsOf(const RecordedCall& call) const;
};

/// A pack of the JIT compiler's that does not say what it was compiled for.
struct JitPack {
    Path path;
    std::string opType;
    std::string kernel;
    std::string digest;
    std::optional<std::int64_t> blockDim;
    bool servesAnyShape = false;
    std::int64_t modifiedNs = 0;
};

/// All that the sources state of outcomes, beside the requests that can be replayed.
struct Records {
    profiles::Profile profile;
    /// By rank, then process id, then path.
    std::vector<RecordedProcess> processes;
    std::vector<JitPack> jitPacks;
    Compiles compiles;
};

/// How many earlier calls of an API a miss is compared with.
constexpr std::size_t nearestWindow = 64;

} // namespace ks::caches
