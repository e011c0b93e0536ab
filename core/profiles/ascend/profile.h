#pragma once

#include "core/base/names.h"
#include "core/base/result.h"
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ks::profiles {

/// Times are nanoseconds on the recording's clock.
using Nanoseconds = std::int64_t;
constexpr std::uint32_t noIndex = UINT32_MAX;
constexpr std::size_t maxProfileEvents = 100'000'000;

/// The way by which a kernel was launched, which decides the cache that it asked.
enum class KernelPath : std::uint8_t { Aclnn, Aclop, Graph, Direct, Communication, Unknown };
constexpr auto kernelPathNames =
    std::to_array<std::string_view>({"aclnn", "aclop", "graph", "direct", "communication", "unknown"});

/// The cells of a kernel's inputs or outputs, without their quotes. Each has one part for each tensor, with ";"
/// between.
struct TensorCells {
    NameId shapes = 0;
    NameId types = 0;
    NameId formats = 0;

    auto operator<=>(const TensorCells&) const = default;
};

/// What many launches share. A name is empty where it is not recorded.
struct Signature {
    NameId type = 0;
    NameId core = 0;
    /// "static" or "dynamic".
    NameId state = 0;
    TensorCells inputs;
    TensorCells outputs;
    /// The type follows from the kernel's name.
    bool typeIsInferred = false;

    auto operator<=>(const Signature&) const = default;
};

/// One launch on the device.
struct Kernel {
    Nanoseconds start = 0;
    Nanoseconds duration = 0;
    std::optional<std::int32_t> step;
    NameId name = 0;
    std::uint32_t signature = 0;
    NameId stream = 0;
    NameId device = 0;
    /// Index into the process's files, and the line there, if it is text.
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    /// Index into the process's operator calls.
    std::uint32_t call = noIndex;
    KernelPath path = KernelPath::Unknown;

    Nanoseconds end() const { return start + duration; }
    bool isCommunication() const { return path == KernelPath::Communication; }
};

/// A call on one of the host's threads.
struct HostEvent {
    enum class Kind : std::uint8_t { Cann, Enqueue, Dequeue };

    Nanoseconds start = 0;
    Nanoseconds duration = 0;
    /// A call of CANN's has a connection id, and the task queue's have a correlation id.
    std::int64_t id = -1;
    NameId name = 0;
    std::uint32_t thread = 0;
    Kind kind = Kind::Cann;

    Nanoseconds end() const { return start + duration; }
};

/// A phase 2 of aclnn, or a call of aclop.
struct OperatorCall {
    /// Indices into the host's events: the call itself, and its phase 1 or its `opCompile`, if it has one.
    std::uint32_t event = 0;
    std::uint32_t preparation = noIndex;
    /// Its part of the process's `launched`.
    std::uint32_t firstKernel = 0;
    std::uint32_t kernelCount = 0;
    std::optional<std::int32_t> step;
    bool isAclnn = true;
};

/// One row of the API table.
struct ApiTotal {
    std::string name;
    std::uint64_t count = 0;
    Nanoseconds total = 0;
    Nanoseconds longest = 0;
};

struct Step {
    std::int32_t id = 0;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
};

/// What a profile says of the host's calls.
enum class HostCalls : std::uint8_t { NotRecorded, Totals, Events };

/// One run of the profiler in one process, whichever files it was read from.
struct ProfiledProcess {
    /// Its folder, or its one file.
    Path origin;
    std::vector<Path> files;
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> pid;
    /// The same for all recordings of one process. Empty if that is not known.
    std::string identity;
    /// Each is empty if it is not recorded.
    std::string level;
    std::string cannVersion;
    std::string aclnnCacheLimit;

    Names names;
    std::vector<Signature> signatures;
    /// In the order of their files, which is not always that of time.
    std::vector<Kernel> kernels;
    bool hasDurations = true;
    bool hasStarts = true;
    /// There is no kernel table, so they are those tasks of the timeline that look like kernels.
    bool kernelsAreInferred = false;
    /// "aic_mac". `ratios` has one for each kernel and pipe, which is NaN where it is not recorded.
    std::vector<std::string> pipes;
    std::vector<float> ratios;
    /// Kernels for which a core's time is over twice the duration, so that their ratios mean nothing.
    std::uint64_t absurdCounters = 0;
    std::uint64_t brokenRows = 0;

    HostCalls hostCalls = HostCalls::NotRecorded;
    /// Index into `files`.
    std::uint32_t hostFile = 0;
    /// By start.
    std::vector<HostEvent> events;
    std::vector<OperatorCall> calls;
    /// Indices of kernels, call by call.
    std::vector<std::uint32_t> launched;
    /// Indices of each phase 1 and `opCompile` that belongs to no call.
    std::vector<std::uint32_t> strayPreparations;
    /// Only if the events are not recorded.
    std::vector<ApiTotal> apiTotals;
    std::vector<Step> steps;

    const Signature& signatureOf(const Kernel& kernel) const { return signatures[kernel.signature]; }
    std::span<const std::uint32_t> kernelsOf(const OperatorCall& call) const
    {
        return std::span(launched).subspan(call.firstKernel, call.kernelCount);
    }
    bool hasShapes() const;
    bool hasTimes() const { return hasDurations && hasStarts && !kernels.empty(); }
    /// From its first kernel or call to its last. Nothing if it records no time.
    std::optional<std::pair<Nanoseconds, Nanoseconds>> extent() const;
};

using ProcessPtr = std::shared_ptr<const ProfiledProcess>;

/// What msprof or torch_npu recorded, of one rank or of many.
struct Profile {
    /// By rank, then process id, then path.
    std::vector<ProcessPtr> processes;
    Problems problems;
    /// Some of it is cut or damaged, so counts may be too low.
    bool isPartial = false;
    /// The earliest time of any process. What is shown counts from here.
    Nanoseconds origin = 0;

    bool hasHostCalls() const;
    /// "rank 3", or else what tells the process from the others.
    Text labelOf(std::size_t process) const;
};

/// Keeps the order of the processes, and the origin.
void append(Profile& profile, Profile more);

/// Phase 1 of an aclnn call ends in this.
constexpr std::string_view phaseOneSuffix = "GetWorkspaceSize";

enum class CallRole : std::uint8_t { Other, PhaseOne, PhaseTwo, Aclop, OpCompile, Launch };
CallRole roleOfCall(std::string_view name);
/// "aclnnAdd" and "aclnnInplaceAdd" for "aclnnAddGetWorkspaceSize", which has served both.
std::array<std::string, 2> phaseTwoNames(std::string_view phaseOne);

/// Whether the operator only changes a tensor's format or type.
bool isConversion(std::string_view type);

/// `opCompile` is recorded for every aclop call, and covers the look-up too. One that hits has never been seen to take
/// a tenth of this, and a build never less than a thousand times as long.
constexpr Nanoseconds leastCompile = 1'000'000;

} // namespace ks::profiles
