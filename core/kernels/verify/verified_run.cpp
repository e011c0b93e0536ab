#include "core/kernels/verify/verified_run.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/os/output_file.h"
#include "core/tensor/host_tensor.h"

#include <algorithm>
#include <cmath>

namespace ks::kernels {
namespace {

/// In the first dispatch that takes the buffer.
std::size_t argumentNumberOf(std::size_t buffer, const runtime::Plan& plan)
{
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        for (std::size_t index = 0; index < dispatch.arguments.size(); ++index) {
            const auto* taken = std::get_if<runtime::BufferArgument>(&dispatch.arguments[index].value);
            if (taken && taken->buffer == buffer) {
                return index;
            }
        }
    }
    return buffer;
}

Result<> checkEmptyOrSavedBuffer(const Path& path, tensor::ElementType type)
{
    KS_CHECK(os::checkFileOrAbsent(path));
    if (os::stampOf(path).value_or(os::FileStamp()).size == 0) {
        return {};
    }
    KS_TRY(file, os::File::open(path));
    // A .npy file has no room for a mark, so its element type is all that tells someone's data from a saved buffer.
    const std::string own = tensor::npyHeader({type, {1}});
    const std::string start = own.substr(own.find('{'), own.find(", 'fortran") - own.find('{'));
    KS_TRY(head, file.readHead({0, file.size()}, own.size()));
    if (!head.starts_with(tensor::npyMagic) || !contains(head, start)) {
        return fail(ErrorKind::Usage,
            Text::tr("exists and is not a .npy file of this buffer's type, so nothing is saved; choose another folder"),
            {path});
    }
    return {};
}

} // namespace

std::optional<bool> VerifiedRun::verified() const
{
    std::optional<bool> verdict;
    for (const runtime::BufferOutcome& buffer : ran.buffers) {
        if (buffer.mismatches) {
            verdict = verdict.value_or(true) && buffer.mismatches->count == 0;
        }
    }
    return verdict;
}

bool VerifiedRun::overran() const
{
    return std::ranges::any_of(ran.buffers,
        [](const runtime::BufferOutcome& buffer) { return buffer.underrunBytes + buffer.overrunBytes > 0; });
}

Tolerances VerifiedRun::tolerancesNeeded() const
{
    Tolerances needed;
    for (std::size_t buffer = 0; buffer < ran.buffers.size(); ++buffer) {
        const tensor::Mismatches wrong = ran.buffers[buffer].mismatches.value_or(tensor::Mismatches());
        if (wrong.toleranceNeeded) {
            needed[launch.plan.buffers[buffer].name] = *wrong.toleranceNeeded;
        } else if (wrong.count > 0) {
            return {};
        }
    }
    if (overran()) {
        return {};
    }
    return needed;
}

bool VerifiedRun::changed(std::size_t buffer, tensor::Tolerance tolerance) const
{
    const runtime::BufferPlan& plan = launch.plan.buffers[buffer];
    return ran.buffers[buffer].writable
        && tensor::findMismatches(plan.type, runtime::materialise(plan.initial, plan.type, plan.count),
               ran.buffers[buffer].bytes, tolerance)
               .count
        > 0;
}

std::vector<Text> VerifiedRun::faultsOf(std::size_t buffer) const
{
    const runtime::BufferOutcome& outcome = ran.buffers[buffer];
    std::vector<Text> found;
    if (outcome.overrunBytes > 0) {
        found.push_back(Text::tr("written %1 bytes past its end", outcome.overrunBytes));
    }
    if (outcome.underrunBytes > 0) {
        found.push_back(Text::tr("written %1 bytes before its start", outcome.underrunBytes));
    }
    if (const auto& wrong = outcome.mismatches; wrong && wrong->count > 0) {
        const runtime::BufferPlan& plan = launch.plan.buffers[buffer];
        if (wrong->toleranceNeeded) {
            found.push_back(Text::tr("%1 of %2 elements are past %3, but by no more than rounding explains; the worst "
                                     "error is %4, and %5 would pass",
                wrong->count, plan.count, toleranceText(plan.expected->tolerance),
                shortest(static_cast<float>(wrong->worstError)), toleranceText(*wrong->toleranceNeeded)));
            return found;
        }
        const bool unwritten = plan.initial.kind == runtime::Contents::Kind::Poison
            && wrong->firstGot
                == tensor::elementText(plan.type, runtime::materialise(plan.initial, plan.type, 1).data());
        const Text got = unwritten ? Text::tr("%1 (as if never written)", wrong->firstGot) : Text::of(wrong->firstGot);
        found.push_back(Text::tr("%1 of %2 elements are wrong; element %3 is %4, not %5; the worst error is %6",
            wrong->count, plan.count, wrong->firstIndex, got, wrong->firstWanted,
            shortest(static_cast<float>(std::min<double>(wrong->worstError, HUGE_VALF)))));
        if (plan.type == tensor::ElementType::U8 && plan.count % 4 == 0 && wrong->count < plan.count) {
            found.back() =
                Text::tr("%1. Bytes must be equal; if these are floats, declare the buffer f32", found.back());
        }
    }
    return found;
}

std::vector<Text> VerifiedRun::faults() const
{
    std::vector<Text> found;
    for (std::size_t buffer = 0; buffer < ran.buffers.size(); ++buffer) {
        for (const Text& fault : faultsOf(buffer)) {
            found.push_back(Text::tr("argument %1 (%2): %3", argumentNumberOf(buffer, launch.plan),
                launch.plan.buffers[buffer].name, fault));
        }
    }
    return found;
}

Result<VerifiedRun> runLaunch(DeviceSession& session, PlannedLaunch launch, std::uint64_t readBackBytes)
{
    return runLaunch(session, std::move(launch), RunOptions{.readBackBytes = readBackBytes});
}

Result<VerifiedRun> runLaunch(DeviceSession& session, PlannedLaunch launch, const RunOptions& options)
{
    KS_TRY(staged, session.stage(std::move(launch)));
    KS_TRY(clock, session.clock());
    KS_TRY(ran, session.run(staged, options));
    return VerifiedRun{.device = session.device(), .launch = std::move(staged), .ran = std::move(ran), .clock = clock};
}

Result<std::vector<Path>> filesForBuffers(const PlannedLaunch& launch, const Path& folder)
{
    std::vector<Path> written;
    for (std::size_t index = 0; index < launch.plan.buffers.size(); ++index) {
        std::string name = launch.plan.buffers[index].name;
        while (std::ranges::count(written, folder / os::safeFileName(name + ".npy")) > 0) {
            name += "-" + std::to_string(index);
        }
        written.push_back(folder / os::safeFileName(name + ".npy"));
        if (std::ranges::any_of(
                launch.dataFiles, [&](const Path& file) { return os::isSameFile(file, written.back()); })) {
            return fail(ErrorKind::Usage,
                Text::tr("is read by this launch, so nothing is saved; choose another folder"), {written.back()});
        }
        KS_CHECK(checkEmptyOrSavedBuffer(written.back(), launch.plan.buffers[index].type));
    }
    return written;
}

Result<> saveBuffer(const VerifiedRun& run, std::size_t index, const Path& file)
{
    const runtime::BufferPlan& buffer = run.launch.plan.buffers[index];
    return os::saveFile(file, [&](const os::Write& write) {
        return write(tensor::npyHeader({buffer.type, buffer.shape})).and_then([&] {
            return write(run.ran.buffers[index].bytes);
        });
    });
}

Result<std::vector<Path>> saveBuffers(const VerifiedRun& run, const Path& folder)
{
    KS_TRY(written, filesForBuffers(run.launch, folder));
    KS_CHECK(os::makeFolder(folder));
    for (std::size_t index = 0; index < written.size(); ++index) {
        KS_CHECK(saveBuffer(run, index, written[index]));
    }
    return written;
}

} // namespace ks::kernels
