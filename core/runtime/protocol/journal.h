#pragma once

#include "core/runtime/protocol/messages.h"

#include <array>
#include <atomic>

namespace ks::runtime {

// What the capture layer is told, and what it writes: one journal of frames for each process. Journals are saved files,
// so a change to anything that a record holds needs a new version, and a reader for the old one.

/// Version 2 added LaunchRefused, and version 3 TransferEnded and HostWaited.
constexpr std::uint32_t journalVersion = 3;
/// Holds the capture's folder.
constexpr const char* captureVariable = "KERNELSCOPE_CAPTURE";

/// The start of the control file. Every recorded process maps it, so that they share one budget.
struct CaptureLedger {
    std::atomic<std::uint64_t> savedBytes;
    std::atomic<std::uint64_t> savedLaunches;
    /// For showing while the program runs.
    std::atomic<std::uint64_t> builds;
    std::atomic<std::uint64_t> launches;
    std::atomic<std::uint64_t> transferredBytes;
    /// The errno of a failed write to a journal. It is kept here because that journal can take no more.
    std::atomic<std::int64_t> journalError;
    /// For each of the first overrides, the digest of the first source that it has replaced, or 0.
    std::array<std::atomic<std::uint64_t>, 256> firstReplaced;
    /// The first process to meet an OpenCL loader without layers sets this, and writes its path as a C string.
    std::atomic<bool> metLoaderWithoutLayers;
    std::array<char, 4096> loaderWithoutLayers;
};

struct LaunchChoice {
    std::string kernel;
    /// Counts the kernel's launches in one process from 0. Without it: the first of each options and sizes.
    std::optional<std::uint64_t> index;

    static auto fields(auto& self) { return std::tie(self.kernel, self.index); }
};

/// Tells the texts of a program's sources apart. It is saved, so it is the same on every machine, and it is never 0.
std::uint64_t sourceTextDigest(std::string_view text);

struct LiveOverride {
    /// Without `replaces`, it replaces the source of a program that has any of these.
    std::vector<std::string> kernels;
    std::string file;
    std::string text;
    /// The digest of the one text that it replaces, whatever the options.
    std::optional<std::uint64_t> replaces;
    /// On top of the program's own.
    std::string options;

    static auto fields(auto& self) { return std::tie(self.kernels, self.file, self.text, self.replaces, self.options); }
};

/// New sizes for every launch of a kernel. Each is an expression over the program's own global_x to local_z.
struct SizeRule {
    std::string kernel;
    /// The digest of the one source that it is for, if not for all.
    std::optional<std::uint64_t> source;
    /// A dimension that they leave out keeps its global size, and gets a local size of 1.
    std::vector<std::string> global;
    /// Without it the program's own stays, and an empty one leaves it to the driver.
    std::optional<std::vector<std::string>> local;

    static auto fields(auto& self) { return std::tie(self.kernel, self.source, self.global, self.local); }
};

/// The rest of the control file.
struct LayerSettings {
    /// For the saved memory of all processes. With 0, no launch is saved.
    std::uint64_t budgetBytes = 1U << 30U;
    /// None stands for every kernel.
    std::vector<LaunchChoice> chosen;
    std::vector<LiveOverride> overrides;
    /// Makes a program that caches binaries on disk build from its source.
    bool refusesBinaries = false;
    /// The OpenCL loader that takes the place of one without layers, if there is any.
    std::string loaderWithLayers;
    /// Where two give one size, the later counts.
    std::vector<SizeRule> sizeRules;

    static auto fields(auto& self)
    {
        return std::tie(
            self.budgetBytes, self.chosen, self.overrides, self.refusesBinaries, self.loaderWithLayers, self.sizeRules);
    }
};

/// Times in records are those of the machine's monotonic clock.
struct ProcessStarted {
    std::uint32_t version = journalVersion;
    std::uint64_t process = 0;
    std::string program;
    std::uint64_t timeNs = 0;

    static auto fields(auto& self) { return std::tie(self.version, self.process, self.program, self.timeNs); }
};

struct CompileUnit {
    std::string text;
    std::string options;
    /// Absolute, in the order of the search.
    std::vector<std::string> includeFolders;
    /// By absolute path; those given to clCompileProgram, by the name that they are included as.
    std::vector<HeaderFile> headers;

    static auto fields(auto& self) { return std::tie(self.text, self.options, self.includeFolders, self.headers); }
};

struct ProgramBuilt {
    enum class Step : std::uint8_t { Build, Compile, Link, Binary };
    friend constexpr Step lastOf(Step /*tag*/) { return Step::Binary; }

    Step step = Step::Build;
    /// Several after a link. None for a binary, unless this process has built it.
    std::vector<CompileUnit> units;
    std::string options;
    std::uint64_t binaryHash = 0;
    std::string device;
    bool succeeded = false;
    /// Of a failed build.
    std::string log;
    std::vector<std::string> kernels;
    /// The file that took the place of the program's own source.
    std::string overriddenBy;
    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.step, self.units, self.options, self.binaryHash, self.device, self.succeeded, self.log,
            self.kernels, self.overriddenBy, self.startNs, self.durationNs);
    }
};

// A record names an earlier build, shape or launch by its position among those of its kind in the journal.

/// What many launches have in common.
struct LaunchShape {
    std::optional<std::uint64_t> build;
    std::string kernel;
    WorkSize global;
    WorkSize local;
    WorkSize offset;

    static auto fields(auto& self) { return std::tie(self.build, self.kernel, self.global, self.local, self.offset); }
    auto operator<=>(const LaunchShape&) const = default;
};

/// Written before the driver is called, so that a launch that kills the program is known.
struct LaunchBegun {
    std::uint64_t shape = 0;
    std::uint64_t timeNs = 0;

    static auto fields(auto& self) { return std::tie(self.shape, self.timeNs); }
};

struct LaunchEnded {
    enum class Outcome : std::uint8_t { Timed, Untimed, Refused };
    friend constexpr Outcome lastOf(Outcome /*tag*/) { return Outcome::Refused; }

    std::uint64_t launch = 0;
    Outcome outcome = Outcome::Timed;
    std::uint64_t waitedNs = 0;
    std::uint64_t durationNs = 0;

    static auto fields(auto& self) { return std::tie(self.launch, self.outcome, self.waitedNs, self.durationNs); }
};

struct SavedMemory {
    std::uint64_t bytes = 0;
    std::optional<ImageShape> image;
    bool writable = false;

    static auto fields(auto& self) { return std::tie(self.bytes, self.image, self.writable); }
};

struct MemoryUse {
    std::uint64_t memory = 0;
    std::uint64_t byteOffset = 0;

    static auto fields(auto& self) { return std::tie(self.memory, self.byteOffset); }
};

struct SavedArgument {
    Parameter parameter;
    /// A string is a value's bytes.
    std::variant<std::string, MemoryUse, LocalArgument, Sampler> value;

    static auto fields(auto& self) { return std::tie(self.parameter, self.value); }
};

/// The memory as it was before the launch is on disk.
struct InputsSaved {
    std::uint64_t launch = 0;
    /// Counts the saved launches of all processes from 1.
    std::uint64_t number = 0;
    std::vector<SavedArgument> arguments;
    std::vector<SavedMemory> memories;

    static auto fields(auto& self) { return std::tie(self.launch, self.number, self.arguments, self.memories); }
};

struct OutputsSaved {
    std::uint64_t launch = 0;

    static auto fields(auto& self) { return std::tie(self.launch); }
};

struct LaunchNotSaved {
    enum class Reason : std::uint8_t { Budget, Unreplayable, Failed };
    friend constexpr Reason lastOf(Reason /*tag*/) { return Reason::Failed; }

    std::uint64_t launch = 0;
    Reason reason = Reason::Unreplayable;
    Text why;

    static auto fields(auto& self) { return std::tie(self.launch, self.reason, self.why); }
};

/// Something to warn of that only the layer can know.
struct LayerWarning {
    Text message;
    /// The override that it is about, if any.
    std::string file;

    static auto fields(auto& self) { return std::tie(self.message, self.file); }
};

/// What the driver reported for a kernel on a device. A figure that it did not give is 0.
struct LaunchLimits {
    /// Empty unless the source fixes it.
    WorkSize requiredGroup;
    std::uint64_t kernelGroup = 0;
    std::uint64_t deviceGroup = 0;
    WorkSize itemSizes;
    /// The device has them. Whether the kernel does depends on its build options too.
    bool nonUniformGroups = false;
    std::uint64_t kernelLocalBytes = 0;
    std::uint64_t deviceLocalBytes = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.requiredGroup, self.kernelGroup, self.deviceGroup, self.itemSizes, self.nonUniformGroups,
            self.kernelLocalBytes, self.deviceLocalBytes);
    }
};

struct UnsetArgument {
    std::uint32_t index = 0;
    std::string name;

    static auto fields(auto& self) { return std::tie(self.index, self.name); }
};

/// All launches of one kernel and sizes that the driver has refused with one status, as the first of them was.
/// Only a few of them also have a LaunchBegun and a LaunchEnded.
struct LaunchRefused {
    /// It has no sizes if the call had none, or too many others were refused before.
    LaunchShape shape;
    std::int32_t status = 0;
    LaunchLimits limits;
    std::vector<UnsetArgument> unsetArguments;
    /// It must stay the last field, as the layer rewrites it in place.
    std::uint64_t count = 1;

    static auto fields(auto& self)
    {
        return std::tie(self.shape, self.status, self.limits, self.unsetArguments, self.count);
    }
};

enum class TransferKind : std::uint8_t { Write, Read, Copy, Fill, Map, Unmap };

constexpr TransferKind lastOf(TransferKind /*tag*/)
{
    return TransferKind::Unmap;
}

constexpr auto transferKindNames = std::to_array<std::string_view>({"write", "read", "copy", "fill", "map", "unmap"});

/// One of the program's own.
struct TransferEnded {
    TransferKind kind = TransferKind::Write;
    std::uint64_t bytes = 0;
    std::uint64_t startNs = 0;
    /// On the device. It is 0 if the driver has not told.
    std::uint64_t durationNs = 0;

    static auto fields(auto& self) { return std::tie(self.kind, self.bytes, self.startNs, self.durationNs); }
};

enum class WaitCall : std::uint8_t {
    Finish,
    WaitForEvents,
    ReadBuffer,
    WriteBuffer,
    ReadBufferRect,
    WriteBufferRect,
    ReadImage,
    WriteImage,
    MapBuffer,
    MapImage,
    SvmMemcpy,
    SvmMap
};

constexpr WaitCall lastOf(WaitCall /*tag*/)
{
    return WaitCall::SvmMap;
}

constexpr auto waitCallNames = std::to_array<std::string_view>({"clFinish", "clWaitForEvents", "clEnqueueReadBuffer",
    "clEnqueueWriteBuffer", "clEnqueueReadBufferRect", "clEnqueueWriteBufferRect", "clEnqueueReadImage",
    "clEnqueueWriteImage", "clEnqueueMapBuffer", "clEnqueueMapImage", "clEnqueueSVMMemcpy", "clEnqueueSVMMap"});

/// A thread of the program in a call that blocks.
struct HostWaited {
    WaitCall call = WaitCall::Finish;
    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;

    static auto fields(auto& self) { return std::tie(self.call, self.startNs, self.durationNs); }
};

using JournalRecord = std::variant<ProcessStarted, ProgramBuilt, LaunchShape, LaunchBegun, LaunchEnded, InputsSaved,
    OutputsSaved, LaunchNotSaved, LayerWarning, LaunchRefused, TransferEnded, HostWaited>;

enum class Moment : std::uint8_t { Before, After };

// Paths below a capture's folder.
constexpr const char* manifestFile = "capture.json";
constexpr const char* buildTraceFile = "builds.jsonl";
constexpr const char* frameworkLogFolder = "framework-logs";
constexpr const char* oneDnnLogFile = "framework-logs/onednn.log";
constexpr const char* torchTraceFolder = "framework-logs/torch";
constexpr const char* cannLogFolder = "framework-logs/cann";
constexpr const char* journalFolder = "journal";
constexpr const char* journalSuffix = ".journal";
constexpr const char* controlFile = "journal/control";
constexpr const char* dataFolder = "data";
/// A .npy file. The layer writes bytes, and unpacking gives them their type.
Path dataFile(std::uint64_t number, std::uint64_t memory, Moment moment);

/// "0007", so that names sort.
std::string paddedNumber(std::uint64_t number);

} // namespace ks::runtime
