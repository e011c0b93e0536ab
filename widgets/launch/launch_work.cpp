#include "widgets/launch/launch_work.h"

#include "core/report/launch_report.h"

#include <algorithm>

namespace ks {
namespace {

/// Enough to look through. Saving the buffers reads them whole.
constexpr std::uint64_t shownBytesOfBuffer = 4 * mebibyte;

Result<> work(DeviceSession& session, LaunchOrder& order, LaunchOutcome& outcome, const Task& task)
{
    if (!order.draftFrom.empty()) {
        KS_SET(outcome.draft,
            draftFromSource(session, order.draftFrom, order.draftFrom.filename(), order.kernel, {order.edits}));
        order.edits[order.launch] = *outcome.draft;
    }
    if (order.goal == LaunchOrder::Goal::Draft) {
        return {};
    }
    KS_TRY(planned, planLaunch(order.launch, {order.edits}));
    KS_TRY(run, runLaunch(session, std::move(planned), order.saveFolder.empty() ? shownBytesOfBuffer : wholeBuffers));
    const auto saved = order.saveFolder.empty() ? std::vector<Path>() : saveBuffers(run, order.saveFolder);
    for (BufferOutcome& buffer : run.ran.buffers) {
        buffer.bytes = buffer.bytes.substr(0, shownBytesOfBuffer);
    }
    outcome.run = std::make_shared<const RunResult>(std::move(run));
    KS_CHECK(saved);
    if (order.goal == LaunchOrder::Goal::Profile) {
        KS_SET(outcome.profile, profileRun(session, *outcome.run, order.samples, task));
    }
    return {};
}

} // namespace

LaunchOutcome carryOut(LaunchOrder order, const Task& task)
{
    auto session = DeviceSession::open(order.device, task);
    if (!session) {
        return {.error = session.error()};
    }
    LaunchOutcome outcome;
    if (const auto done = work(*session, order, outcome, task); !done) {
        outcome.error = done.error();
    }
    outcome.diagnostics = session->diagnostics();
    return outcome;
}

LaunchSurvey surveyLaunch(const Path& launch, const Edits& edits)
{
    const auto file = readLaunchFile(launch, edits);
    if (!file) {
        return {.plan = Failure(file.error())};
    }
    LaunchSurvey survey;
    if (const auto library = loadLibrary(file->sources, file->includeFolders, file->kernel, {edits})) {
        survey.sources = file->sources;
        std::ranges::transform(library->headers, std::back_inserter(survey.headers), &SourceFile::path);
    }
    survey.plan = planLaunch(*file, {edits}).map([](const PlannedLaunch& planned) {
        return planReport(planned.plan.buffers, planned.plan.dispatches);
    });
    return survey;
}

} // namespace ks
