#pragma once

#include "core/runtime/protocol/codec.h"
#include "core/runtime/protocol/device_info.h"
#include "core/runtime/protocol/driver_list.h"
#include "core/runtime/protocol/plan.h"

#include <algorithm>
#include <chrono>

namespace ks::runtime {

/// Raised with any change to a message. The first exchange keeps its form, so that a mismatch can be named.
constexpr std::uint32_t protocolVersion = 8;
constexpr const char* workerProgram = "kernelscope-worker";
/// The seconds after which a worker that gets no request leaves. Without it, it waits for ever.
constexpr const char* idleLimitVariable = "KERNELSCOPE_IDLE_SECONDS";
/// The folder of the devices' lock files, for containers that share a device but not /tmp.
constexpr const char* lockFolderVariable = "KERNELSCOPE_LOCK_FOLDER";
/// With a device's index after it, the worker launches one kernel there as any program would, and exits.
constexpr const char* sampleLaunchFlag = "--launch-sample";
constexpr std::size_t maxKernelOutputBytes = 1U << 20U;
/// How long a first launch on PoCL may wait to start, beyond its time limit, while that driver finishes compiling.
constexpr std::chrono::seconds firstLaunchGrace{60};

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
    /// The call and its status, where that is not the usual one for an error in the source.
    std::optional<Text> failure;

    static auto fields(auto& self)
    {
        return std::tie(self.program, self.log, self.kernels, self.buildNs, self.failure);
    }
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

enum class TimeSource : std::uint8_t { Device, Host };
constexpr TimeSource lastOf(TimeSource /*tag*/)
{
    return TimeSource::Host;
}

struct ClockTested {
    /// The clock to time by.
    TimeSource trusted = TimeSource::Host;
    /// The device's time over the host's.
    double rate = 0;

    static auto fields(auto& self) { return std::tie(self.trusted, self.rate); }
};

/// Compares the device's timestamps with the host's clock, in about a fifth of a second.
struct TestClock {
    using Reply = ClockTested;
    std::uint64_t device = 0;

    static auto fields(auto& self) { return std::tie(self.device); }
};

/// One launch by two clocks.
struct Timing {
    std::uint64_t deviceNs = 0;
    std::uint64_t hostNs = 0;

    std::uint64_t by(TimeSource clock) const { return clock == TimeSource::Device ? deviceNs : hostNs; }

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
    /// If that was asked for: a bit for each element that differs from its start, the lowest bit first.
    std::string changed;

    static auto fields(auto& self)
    {
        return std::tie(
            self.mismatches, self.underrunBytes, self.overrunBytes, self.writable, self.bytes, self.changed);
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
    bool marksChanges = false;

    static auto fields(auto& self)
    {
        return std::tie(self.launch, self.timeoutMs, self.readBackBytes, self.marksChanges);
    }
};

/// When a dispatch ran, counted from the start of the first.
struct DispatchSpan {
    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;

    static auto fields(auto& self) { return std::tie(self.startNs, self.durationNs); }
    bool operator==(const DispatchSpan&) const = default;
};

/// How a rested device came up to speed.
struct WarmUp {
    /// Drifting times keep going one way, and noisy ones go up and down.
    enum class Outcome : std::uint8_t { Level, Drifting, Noisy };
    friend constexpr Outcome lastOf(Outcome /*tag*/) { return Outcome::Noisy; }

    Outcome outcome = Outcome::Level;
    /// The device's work before times were level, or all of it.
    std::uint64_t workNs = 0;
    /// The launch's median at the start and at the end.
    std::uint64_t firstNs = 0;
    std::uint64_t lastNs = 0;

    static auto fields(auto& self) { return std::tie(self.outcome, self.workNs, self.firstNs, self.lastNs); }
};

struct Timed {
    /// By the clock that was asked for. Under a coarse one, each is the mean of several launches.
    std::vector<std::uint64_t> samplesNs;
    /// From enqueueing to finishing, of the launches that were waited for one by one.
    std::vector<std::uint64_t> hostNs;
    /// Of the last launch. None by the host's clock.
    std::vector<DispatchSpan> spans;
    /// If the device had rested.
    std::optional<WarmUp> warmUp;

    static auto fields(auto& self) { return std::tie(self.samplesNs, self.hostNs, self.spans, self.warmUp); }
};

enum class Caches : std::uint8_t { Hot, Cold };
constexpr Caches lastOf(Caches /*tag*/)
{
    return Caches::Cold;
}

/// Takes up to `count` samples, restoring before each launch. It stops early once `sliceMs` have passed.
/// The first takes the lease on the device, which the worker then holds alone until EndTiming or its own end.
struct Time {
    using Reply = Timed;
    Handle launch = 0;
    std::uint64_t timeoutMs = 0;
    std::uint64_t count = 0;
    std::uint64_t sliceMs = 0;
    Caches caches = Caches::Hot;
    TimeSource clock = TimeSource::Device;
    /// Whether a rested device is first brought up to speed.
    bool warmsUp = false;

    static auto fields(auto& self)
    {
        return std::tie(self.launch, self.timeoutMs, self.count, self.sliceMs, self.caches, self.clock, self.warmsUp);
    }
};

struct EndTiming {
    using Reply = Kept;

    static auto fields(auto& /*self*/) { return std::tie(); }
};

struct ListDrivers {
    using Reply = DriverList;

    static auto fields(auto& /*self*/) { return std::tie(); }
};

/// The reply to any request that fails.
struct Refused {
    /// What the client can explain, or try again.
    enum class Cause : std::uint8_t { Other, BufferSize, Dispatch, TimeLimit, DeviceBusy };
    friend constexpr Cause lastOf(Cause /*tag*/) { return Cause::DeviceBusy; }

    ErrorKind kind = ErrorKind::Device;
    Text message;
    Cause cause = Cause::Other;
    /// The position of the dispatch that the driver would not take.
    std::uint64_t dispatch = 0;
    /// How long the launch that passed its limit was waited for.
    std::uint64_t waitedMs = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.kind, self.message, self.cause, self.dispatch, self.waitedMs);
    }
};

/// Comes before a reply, when the worker starts or stops waiting for another job to be done with the device.
struct Waiting {
    bool waits = false;

    static auto fields(auto& self) { return std::tie(self.waits); }
};

/// Text for the client's log. Any number of these may come before a reply, but none before the first, so that a client
/// of another release can still name the mismatch. Each is sent at once, and so outlives a crash of the driver.
struct LogText {
    std::string text;

    static auto fields(auto& self) { return std::tie(self.text); }
};

using WorkerRequest = std::variant<Hello, ListDevices, Build, Allocate, Prepare, Release, Run, Time, GetBinary,
    TestClock, EndTiming, ListDrivers>;
using Reply = std::variant<Hello, Refused, DeviceList, Built, Kept, Ran, Timed, ProgramBinary, LogText, ClockTested,
    Waiting, DriverList>;

/// Follows the worker's Hello, by which the client finds that among whatever a far shell has printed.
constexpr std::string_view magicWord = "\x7Fkernelscope-worker\x7F\n";

std::string encodeFrame(const WorkerRequest& request);
/// It ends with a line break, as a scheduler may pass on only whole lines of a job's output.
std::string encodeFrame(const Reply& reply);
/// The first reply, in the form that every release can read, and the magic word.
std::string encodeGreeting(const Hello& hello);
Result<WorkerRequest> decodeRequest(std::string_view body);
Result<Reply> decodeReply(std::string_view body);

} // namespace ks::runtime
