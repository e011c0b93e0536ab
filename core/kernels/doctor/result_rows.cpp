#include "core/kernels/doctor/result_rows.h"

#include "core/base/strings.h"
#include "core/kernels/capture/record_program.h"
#include "core/kernels/device/build.h"
#include "core/kernels/device/greeting.h"
#include "core/kernels/tuning/tune.h"
#include "core/os/output_file.h"

namespace ks::kernels {
namespace {

/// Each work-item takes its value from its mirror image in the group, so local memory and barriers must work.
constexpr const char* checkedKernel = R"(
#if WRONG == 2
#error this configuration is meant not to build
#endif
kernel void k(global int* out, global const int* in) {
    local int shared[32];
    const int own = get_local_id(0);
    shared[own] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 3 * shared[31 - own] + get_group_id(0) + (WRONG == 1 && get_group_id(0) == 1500);
}
)";

constexpr const char* iotaArgument = R"("args": [{"name": "x", "buffer": "i32", "count": 64, "init": {"iota": 0}}])";

/// The limit that the driver reports for a small kernel, if it runs groups of twice that.
std::optional<std::uint64_t> falseGroupLimit(Examination& examination)
{
    const auto runWith = [&](std::uint64_t group) {
        const std::string size = std::to_string(group);
        return examination
            .writeLaunch("groups", "kernel void k(global int* x) { x[get_global_id(0)] = get_local_size(0); }\n",
                R"("global": [)" + size + R"(], "local": [)" + size + R"(], "args": [{"buffer": "i32", "count": )"
                    + size + R"(, "expect": {"fill": )" + size + "}}]")
            .and_then([&](const Path& launch) { return examination.run(launch); });
    };
    const auto small = runWith(1);
    if (!small) {
        return std::nullopt;
    }
    const std::uint64_t limit = (*small)->launch.resources.front().largestGroup;
    const auto large = runWith(2 * limit);
    return large && (*large)->passed() ? std::optional(limit) : std::nullopt;
}

} // namespace

Result<Path> writeCheckedLaunch(const Examination& examination, const std::string& moreKeys)
{
    constexpr std::int32_t group = 32;
    std::vector<std::int32_t> wanted(65536);
    for (std::int32_t item = 0; std::int32_t& value : wanted) {
        value = 3 * (item / group * group + group - 1 - item % group) + item / group;
        ++item;
    }
    KS_CHECK(examination.writeIntegers("checked.npy", wanted));
    return examination.writeLaunch("checked", checkedKernel,
        R"("global": [65536], "local": [32], "args": [
            {"name": "out", "buffer": "i32", "count": 65536, "expect": {"file": "checked.npy"}},
            {"name": "in", "buffer": "i32", "count": 65536, "init": {"iota": 0}}], )"
            + (moreKeys.empty() ? R"("defines": {"WRONG": 0})" : moreKeys));
}

Result<RowOutcome> tryBuild(Examination& examination)
{
    const Path header = examination.fileNamed("twice.h");
    const Path source = examination.fileNamed("build.cl");
    KS_CHECK(os::saveFile(source, "#include \"twice.h\"\nkernel void k(global int* x) { *x = twice(*x); }\n"));
    KS_TRY(session, DeviceSession::open(examination.optionsForBuilds(), examination.task()));
    const auto buildWith = [&](const std::string& statement) -> Result<Compilation> {
        KS_CHECK(os::saveFile(header, "int twice(int value)\n{\n    " + statement + "\n}\n"));
        KS_TRY(program, programOf({.source = source}));
        return compile(session, program);
    };
    const auto firstError = [](const Compilation& compilation) {
        return *std::ranges::find(compilation.diagnostics, Severity::Error, &Problem::severity);
    };
    KS_TRY(sound, buildWith("return 2 * value;"));
    if (!sound.succeeded()) {
        return rowFails(Text::tr(
            "A sound source with a header does not build: %1. Install the driver again.", firstError(sound).message));
    }
    KS_TRY(faulty, buildWith("return 2 * undeclared;"));
    if (faulty.succeeded()) {
        return rowFails(Text::tr("A header with an error builds, as if from a cache. Empty the driver's cache."));
    }
    if (const Problem error = firstError(faulty);
        error.location.path.fileName() != header.fileName() || error.location.line != 3) {
        return rowFails(Text::tr("An error in line 3 of a header is not placed there, so read builds' logs whole. The "
                                 "driver says: %1",
            error.message));
    }
    return rowPasses(Text::tr("A source with a header builds, and an error is placed on its file and line."));
}

Result<RowOutcome> tryLaunch(Examination& examination)
{
    KS_TRY(launch, writeCheckedLaunch(examination));
    KS_TRY(right, examination.run(launch));
    if (!right->passed()) {
        return rowFails(Text::tr(
            "A right kernel gives wrong values (%1). Trust no result of this driver.", right->faults().front()));
    }
    KS_CHECK(writeCheckedLaunch(examination, R"("defines": {"WRONG": 1})"));
    KS_TRY(wrong, examination.run(launch));
    if (wrong->passed()) {
        return rowFails(Text::tr("A wrong kernel passes, as if from a cache. Empty the driver's cache."));
    }
    std::vector<Text> said{Text::tr("2,048 work-groups give what the host computed, and a wrong kernel is found out.")};
    if (const auto limit = falseGroupLimit(examination)) {
        said.push_back(
            Text::tr("The driver reports a limit of %1 for a kernel's work-groups, but runs %2.", *limit, 2 * *limit));
    }
    return rowPasses(present::sentences(said));
}

Result<RowOutcome> tryGuards(Examination& examination)
{
    KS_TRY(launch,
        examination.writeLaunch("guards", "kernel void k(global int* x) { x[get_global_id(0) + 1] = 1; }\n",
            std::string(R"("global": [64], )") + iotaArgument));
    KS_TRY(run, examination.run(launch));
    if (run->ran.buffers.front().overrunBytes != sizeof(std::int32_t)) {
        return rowFails(Text::tr("A write one element past a buffer goes unseen here. Use check to find such writes."));
    }
    return rowPasses(Text::tr("A write one element past a buffer is found."));
}

Result<RowOutcome> tryImages(Examination& examination)
{
    if (examination.device().largestImages.empty()) {
        return rowIsSkipped(Text::tr("The device has no images; launch kernels that need them on another."));
    }
    constexpr std::int32_t width = 16;
    constexpr std::int32_t channels = 4;
    std::vector<std::int32_t> mirrored(512);
    for (std::int32_t at = 0; std::int32_t& value : mirrored) {
        const std::int32_t column = at / channels % width;
        value = at + (width - 1 - 2 * column) * channels;
        ++at;
    }
    KS_CHECK(examination.writeIntegers("mirrored.npy", mirrored));
    const std::string image = R"("image": {"order": "RGBA", "type": "SIGNED_INT32", "width": 16, "height": 8})";
    KS_TRY(launch,
        examination.writeLaunch("images", R"(
kernel void k(read_only image2d_t in, write_only image2d_t out, sampler_t sampler) {
    const int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagei(out, at, read_imagei(in, sampler, (int2)(15 - at.x, at.y)));
}
)",
            R"("global": [16, 8], "args": [{"name": "in", "init": {"iota": 0}, )" + image
                + R"(}, {"name": "out", "expect": {"file": "mirrored.npy"}, )" + image
                + R"(}, {"name": "sampler", "sampler": {}}])"));
    KS_TRY(run, examination.run(launch));
    if (!run->passed()) {
        return rowFails(Text::tr("An image comes out wrong (%1). Use buffers on this device.", run->faults().front()));
    }
    return rowPasses(Text::tr("A 2-D image is read and written rightly."));
}

Result<RowOutcome> tryPrintf(Examination& examination)
{
    KS_TRY(launch,
        examination.writeLaunch("printf", R"(kernel void k(global int* x) { printf("element %d\n", x[42]); })",
            std::string(R"("global": [1], )") + iotaArgument));
    KS_TRY(run, examination.run(launch));
    if (!contains(run->ran.output, "element 42\n")) {
        return rowFails(
            Text::tr("A kernel prints a line with the number 42, but \"%1\" arrives. Write values to a buffer instead.",
                trimmed(run->ran.output)));
    }
    return rowPasses(Text::tr("A kernel's text arrives."));
}

Result<RowOutcome> tryTuning(Examination& examination)
{
    TuneRequest request{.samples = 5, .results = examination.fileNamed("tuning.json")};
    KS_SET(request.device, examination.options());
    KS_SET(request.launch,
        writeCheckedLaunch(
            examination, R"("defines": {"WRONG": 0}, "tune": {"defines": {"WRONG": [0, 1, 2, 3, 4, 5]}})"));
    KS_TRY(tuning, tune(request, examination.task()));
    const std::map<std::string, TrialStatus> unusual{{"1", TrialStatus::Wrong}, {"2", TrialStatus::Build}};
    for (const Trial& trial : tuning.trials) {
        const auto listed = unusual.find(trial.configuration.defines.at("WRONG"));
        if (const TrialStatus wanted = listed == unusual.end() ? TrialStatus::Ok : listed->second;
            trial.status != wanted) {
            return rowFails(Text::tr("A configuration has the status %1, not %2, so do not trust tunings here. %3",
                nameAt(trial.status, trialStatusNames), nameAt(wanted, trialStatusNames), trial.message));
        }
    }
    if (tuning.trials.size() != tuning.spaceSize) {
        return rowFails(Text::tr("Only %1 of %2 configurations were tried.", tuning.trials.size(), tuning.spaceSize));
    }
    return rowPasses(Text::tr("Of six configurations, the wrong one and the one that does not build are told apart."));
}

Result<RowOutcome> tryCapture(Examination& examination)
{
    KS_TRY(device, examination.options());
    if (!device.host.isLocal()) {
        return rowIsSkipped(Text::tr("Programs are captured only on this machine; run doctor there to try it."));
    }
    if (!checkCanCapture()) {
        return rowIsSkipped(Text::tr("Programs are captured only on Linux."));
    }
    const Path folder = examination.fileNamed("capture");
    KS_TRY(capture,
        recordProgram({.folder = folder,
                          .command = {Worker::programOn({}).utf8(), runtime::sampleLaunchFlag, device.device},
                          .keepsOutput = true},
            examination.task()));
    if (const os::ProgramEnd end = capture.manifest.end.value_or(os::ProgramEnd()); end.status != 0) {
        return rowFails(Text::tr("A small program ends with %1 under capture, saying: %2", os::endText(end),
            excerptOf(os::readFile(folder / programOutputFile, os::mebibyte).value_or(""))));
    }
    if (capture.saved.empty()) {
        return rowFails(Text::tr("No launch was saved. Capture needs a loader with layers, such as ocl-icd-libopencl1 "
                                 "2.3 or later. %1",
            capture.problems.empty() ? Text() : capture.problems.front().message));
    }
    KS_TRY(replay, examination.run(capture.saved.front().file));
    if (replay->verified() != true) {
        return rowFails(Text::tr("A captured launch does not replay with the same output, so do not trust captures."));
    }
    return rowPasses(Text::tr("A launch is recorded through this machine's loader, and replays verified."));
}

Result<RowOutcome> tryRegisters(Examination& examination)
{
    KS_TRY(launch, writeCheckedLaunch(examination));
    KS_TRY(planned, planLaunch(launch, {}));
    KS_TRY(device, examination.options());
    device.wantsRegisters = true;
    KS_TRY(session, DeviceSession::open(device, examination.task()));
    KS_TRY(staged, session.stage(std::move(planned)));
    if (const auto registers = staged.resources.front().registers) {
        return rowPasses(Text::tr("A small kernel uses %1 registers.", *registers));
    }
    if (examination.device().has("cl_nv_compiler_options")) {
        return rowFails(Text::tr("The build log gives no count of registers, so profiles will lack it."));
    }
    return rowIsSkipped(Text::tr("This driver has no way to tell them; profiles give local and private memory only."));
}

} // namespace ks::kernels
