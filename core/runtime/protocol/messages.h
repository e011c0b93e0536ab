#pragma once

#include "core/runtime/protocol/codec.h"
#include "core/runtime/protocol/plan.h"

#include <algorithm>
#include <chrono>

namespace ks::runtime {

/// Raised with any change to a message. The first exchange keeps its form, so that a mismatch can be named.
constexpr std::uint32_t protocolVersion = 6;
constexpr const char* workerProgram = "kernelscope-worker";
/// The seconds after which a worker that gets no request leaves. Without it, it waits for ever.
constexpr const char* idleLimitVariable = "KERNELSCOPE_IDLE_SECONDS";
constexpr std::size_t maxKernelOutputBytes = 1U << 20U;
/// How long a first launch may wait to start, beyond its time limit, while the driver finishes compiling.
constexpr std::chrono::seconds firstLaunchGrace{60};

enum class DeviceType : std::uint8_t { Gpu, Accelerator, Cpu, Other };
constexpr DeviceType lastOf(DeviceType /*tag*/)
{
    return DeviceType::Other;
}

struct DeviceInfo {
    std::uint64_t index = 0;
    std::string name;
    std::string platform;
    DeviceType type = DeviceType::Other;
    std::string version;
    std::string driver;
    std::uint64_t computeUnits = 0;
    std::uint64_t clockMhz = 0;
    std::uint64_t globalMemory = 0;
    std::uint64_t largestBuffer = 0;
    std::uint64_t localMemory = 0;
    std::uint64_t largestGroup = 0;
    WorkSize largestGroupSizes;
    bool hasHalf = false;
    bool hasDouble = false;
    std::uint64_t cacheBytes = 0;
    std::uint64_t largestConstantBuffer = 0;
    /// Width and height of a 2-D image, then width, height and depth of a 3-D one. Empty without images.
    WorkSize largestImages;
    std::vector<std::string> extensions;

    /// Whether times on both can be compared.
    bool isLike(const DeviceInfo& other) const { return name == other.name && driver == other.driver; }

    /// The size of a buffer that no cache holds. GPUs tend to report only their first level.
    std::uint64_t bytesPastCache() const
    {
        constexpr std::uint64_t unit = 1U << 20U;
        const std::uint64_t wanted = std::max(4 * cacheBytes, (type == DeviceType::Cpu ? 32 : 256) * unit);
        return std::max(std::min({wanted, largestBuffer, globalMemory / 8}) / unit, std::uint64_t{1}) * unit;
    }

    static auto fields(auto& self)
    {
        return std::tie(self.index, self.name, self.platform, self.type, self.version, self.driver, self.computeUnits,
            self.clockMhz, self.globalMemory, self.largestBuffer, self.localMemory, self.largestGroup,
            self.largestGroupSizes, self.hasHalf, self.hasDouble, self.cacheBytes, self.largestConstantBuffer,
            self.largestImages, self.extensions);
    }
};

struct Parameter {
    enum class Space : std::uint8_t { Unknown, Global, Constant, Local, Private };
    friend constexpr Space lastOf(Space /*tag*/) { return Space::Private; }

    std::string name;
    std::string type; ///< as the driver prints it: "float*", "uint4", or a typedef's name
    Space space = Space::Unknown;
    bool readOnly = false;

    static auto fields(auto& self) { return std::tie(self.name, self.type, self.space, self.readOnly); }
};

struct KernelInfo {
    std::string name;
    std::vector<Parameter> parameters;
    WorkSize requiredGroup; ///< empty unless the source fixes it
    std::uint64_t largestGroup = 0;
    std::uint64_t localMemory = 0;
    std::uint64_t privateMemory = 0;
    std::uint64_t groupMultiple = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.name, self.parameters, self.requiredGroup, self.largestGroup, self.localMemory,
            self.privateMemory, self.groupMultiple);
    }
};

/// Names a program, a set of buffers or a launch that the worker keeps.
using Handle = std::uint64_t;

struct Hello {
    using Reply = Hello;
    std::uint32_t version = protocolVersion;

    static auto fields(auto& self) { return std::tie(self.version); }
};

struct DeviceList {
    std::vector<DeviceInfo> devices;

    static auto fields(auto& self) { return std::tie(self.devices); }
};

struct ListDevices {
    using Reply = DeviceList;

    static auto fields(auto& /*self*/) { return std::tie(); }
};

struct Built {
    std::optional<Handle> program; ///< none when the source does not compile
    std::string log;
    std::vector<KernelInfo> kernels;
    std::uint64_t buildNs = 0;

    static auto fields(auto& self) { return std::tie(self.program, self.log, self.kernels, self.buildNs); }
};

struct Build {
    using Reply = Built;
    std::uint64_t device = 0;
    ProgramSource source;

    static auto fields(auto& self) { return std::tie(self.device, self.source); }
};

struct ProgramBinary {
    std::string bytes;

    static auto fields(auto& self) { return std::tie(self.bytes); }
};

struct GetBinary {
    using Reply = ProgramBinary;
    Handle program = 0;

    static auto fields(auto& self) { return std::tie(self.program); }
};

struct Kept {
    Handle handle = 0;

    static auto fields(auto& self) { return std::tie(self.handle); }
};

struct Allocate {
    using Reply = Kept;
    std::uint64_t device = 0;
    std::vector<BufferPlan> buffers;
    /// Off under a simulator, which would take a write into a guard zone for a legal one.
    bool guarded = true;

    static auto fields(auto& self) { return std::tie(self.device, self.buffers, self.guarded); }
};

struct Prepare {
    using Reply = Kept;
    Handle program = 0;
    Handle memory = 0;
    std::vector<Dispatch> dispatches;

    static auto fields(auto& self) { return std::tie(self.program, self.memory, self.dispatches); }
};

/// A launch keeps its program and its buffers for as long as it is kept itself.
struct Release {
    using Reply = Kept;
    Handle handle = 0;

    static auto fields(auto& self) { return std::tie(self.handle); }
};

/// One launch by two clocks. The device's is 0 when its timestamps make no sense.
struct Timing {
    std::uint64_t deviceNs = 0;
    std::uint64_t hostNs = 0;

    static auto fields(auto& self) { return std::tie(self.deviceNs, self.hostNs); }
};

struct BufferOutcome {
    std::optional<tensor::Mismatches> mismatches; ///< only with an expectation
    /// How far before its start, and past its end, the kernel wrote.
    std::uint64_t underrunBytes = 0;
    std::uint64_t overrunBytes = 0;
    bool writable = false;
    /// Without padding.
    std::string bytes;

    static auto fields(auto& self)
    {
        return std::tie(self.mismatches, self.underrunBytes, self.overrunBytes, self.writable, self.bytes);
    }
};

struct Ran {
    Timing timing;
    std::vector<BufferOutcome> buffers;
    std::string output;
    bool outputCut = false;

    static auto fields(auto& self) { return std::tie(self.timing, self.buffers, self.output, self.outputCut); }
};

/// Restores the buffers, launches once and verifies.
struct Run {
    using Reply = Ran;
    Handle launch = 0;
    std::uint64_t timeoutMs = 0;
    /// How many bytes of each buffer to send back.
    std::uint64_t readBackBytes = 0;
    std::uint64_t graceMs = std::chrono::milliseconds(firstLaunchGrace).count();

    static auto fields(auto& self) { return std::tie(self.launch, self.timeoutMs, self.readBackBytes, self.graceMs); }
};

/// When a dispatch ran, counted from the start of the first.
struct DispatchSpan {
    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;

    static auto fields(auto& self) { return std::tie(self.startNs, self.durationNs); }
    bool operator==(const DispatchSpan&) const = default;
};

struct Timed {
    std::vector<Timing> timings;
    /// Of the last launch. None when the device's timestamps make no sense.
    std::vector<DispatchSpan> spans;

    static auto fields(auto& self) { return std::tie(self.timings, self.spans); }
};

enum class Caches : std::uint8_t { Hot, Cold };
constexpr Caches lastOf(Caches /*tag*/)
{
    return Caches::Cold;
}

/// Launches up to `count` times, restoring before each. It stops early once `sliceMs` have passed.
struct Time {
    using Reply = Timed;
    Handle launch = 0;
    std::uint64_t timeoutMs = 0;
    std::uint64_t count = 0;
    std::uint64_t sliceMs = 0;
    Caches caches = Caches::Hot;

    static auto fields(auto& self)
    {
        return std::tie(self.launch, self.timeoutMs, self.count, self.sliceMs, self.caches);
    }
};

/// The reply to any request that fails.
struct Refused {
    ErrorKind kind = ErrorKind::Device;
    Text message;

    static auto fields(auto& self) { return std::tie(self.kind, self.message); }
};

/// Text for the client's log. Any number of these may come before a reply, but none before the first, so that a client
/// of another release can still name the mismatch. Each is sent at once, and so outlives a crash of the driver.
struct LogText {
    std::string text;

    static auto fields(auto& self) { return std::tie(self.text); }
};

using WorkerRequest = std::variant<Hello, ListDevices, Build, Allocate, Prepare, Release, Run, Time, GetBinary>;
using Reply = std::variant<Hello, Refused, DeviceList, Built, Kept, Ran, Timed, ProgramBinary, LogText>;

std::string encodeFrame(const WorkerRequest& request);
std::string encodeFrame(const Reply& reply);
Result<WorkerRequest> decodeRequest(std::string_view body);
Result<Reply> decodeReply(std::string_view body);

} // namespace ks::runtime
