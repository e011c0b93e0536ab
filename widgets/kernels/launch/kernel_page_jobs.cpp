#include "core/kernels/launch/launch_text.h"
#include "core/kernels/sources/diagnostics.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page_job.h"
#include "widgets/kernels/launch/launch_bar.h"
#include "widgets/kernels/launch/reference_consent.h"
#include "widgets/kernels/launch/sweep_dialog.h"

namespace ks {
namespace {

/// The page has nothing to show of a binary that does not build, so that is a failure as it is for a run.
Result<kernels::BinaryResult> binaryOrBuildError(
    const kernels::BinaryRequest& request, const Task& task, kernels::JobDiagnostics& diagnostics)
{
    KS_TRY(binary, kernels::buildBinary(request, task));
    diagnostics.addBuild(binary.compilation.diagnostics);
    if (!binary.compilation.succeeded()) {
        return Failure(kernels::buildError(binary.compilation.diagnostics, ""));
    }
    return std::move(binary);
}

} // namespace

kernels::LaunchSource KernelPage::launchSource() const
{
    const kernels::Edits edits = m_edits.held().edits();
    return {m_editor->launch(), {edits}, allowedReferenceOf(m_editor->launch(), edits, m_tools)};
}

kernels::RunRequest KernelPage::runRequest(std::optional<Path> saveTo) const
{
    return {.launch = launchSource(), .device = m_bar->device(), .readsValues = true, .saveTo = std::move(saveTo)};
}

void KernelPage::run()
{
    startRun({});
}

void KernelPage::runAndSave(const Path& folder)
{
    startRun(folder);
}

void KernelPage::startRun(const std::optional<Path>& saveTo)
{
    startJob(
        Text::tr("Run"), Input::Launch, [this, saveTo] { return runRequest(saveTo); }, kernels::runKernel,
        [this](const Result<kernels::RunResult>& result) {
            if (!result) {
                offerCheck(result.error());
                return;
            }
            offerReferenceFor(&KernelPage::run);
            offerTolerances(result->run->tolerancesNeeded(), &KernelPage::run);
            announceSaved(result->saved);
        });
}

void KernelPage::profile()
{
    const auto request = [this] {
        return kernels::ProfileRequest{.launch = launchSource(),
            .device = m_bar->device(),
            .sampling = m_bar->sampling(),
            .readsHistory = true,
            .countsWork = true};
    };
    startJob(Text::tr("Profile"), Input::Launch, request, kernels::profileKernel,
        [this](const Result<kernels::ProfileResult>& result) {
            if (!result) {
                offerCheck(result.error());
                return;
            }
            m_profile = result->profile;
            m_bar->offerProfile(true);
            offerReferenceFor(&KernelPage::profile);
            offerTolerances(result->verification->tolerancesNeeded(), &KernelPage::profile);
        });
}

void KernelPage::askForSweep()
{
    m_editor->finishTyping();
    if (!m_editor->hasLaunch()) {
        draftThen([this] { QMetaObject::invokeMethod(this, &KernelPage::askForSweep, Qt::QueuedConnection); });
        return;
    }
    const auto launch = kernels::readLaunchFile(m_editor->launch(), m_edits.held().edits());
    if (!launch) {
        banner()->announce(launch.error());
        return;
    }
    if (SweepDialog dialog(this, *launch, m_sweptAxes); dialog.exec() == QDialog::Accepted) {
        m_sweptAxes = *dialog.axes();
        sweep();
    }
}

void KernelPage::sweep()
{
    const auto request = [this] { return kernels::SweepRequest{abRequest(), m_sweptAxes, m_bar->sampling().samples}; };
    startJob(Text::tr("Sweep"), Input::Launch, request, kernels::sweep,
        [this](const Result<kernels::Sweep>&) { offerReferenceFor(&KernelPage::sweep); });
}

kernels::AbRequest KernelPage::abRequest() const
{
    return {
        .launch = launchSource(),
        .editedLaunches = m_edits.held().launches,
        .originalLaunches = m_edits.held().originalLaunches,
        .device = m_bar->device(),
        .perturbing = m_bar->perturbing(),
        .refusesUnchanged = true,
        .readsHistory = true,
    };
}

void KernelPage::compareAb()
{
    startJob(
        Text::tr("A/B"), Input::Launch, [this] { return abRequest(); }, kernels::compareAb,
        [this](const Result<kernels::AbResult>& result) {
            if (kernels::baselineHasOwnLaunch(abRequest())) {
                banner()->announce(
                    Text::tr("The original keeps the sizes, options and defines that it had before your edit."),
                    Severity::None, tr("Make This Launch the Original"),
                    [this] { m_edits.makeOriginal(m_editor->launch()); });
            }
            // Each of these matters more, and takes the banner over.
            if (result) {
                offerReferenceFor(&KernelPage::compareAb);
                offerTolerances(result->tolerancesNeeded, &KernelPage::compareAb);
            } else {
                offerCheck(result.error());
            }
        });
}

void KernelPage::check()
{
    startCheck(kernels::CheckExtent::Whole);
}

void KernelPage::checkQuickly()
{
    startCheck(kernels::CheckExtent::FirstAndLastGroup);
}

void KernelPage::startCheck(kernels::CheckExtent extent)
{
    const auto request = [this, extent] { return kernels::CheckRequest{launchSource(), m_bar->device(), extent}; };
    startJob(Text::tr("Check"), Input::Launch, request, kernels::checkKernel,
        [this, extent](const Result<kernels::CheckResult>& result) {
            if (result || result.error().kind == ErrorKind::Build) {
                return;
            }
            m_runs->retitleLatest(Text::tr("The check could not finish"));
            if (result.error().kind == ErrorKind::Timeout && extent == kernels::CheckExtent::Whole) {
                banner()->announce(Text::tr("The first and the last work-group take far less time."), Severity::Warning,
                    tr("Check Only Those"), [this] { checkQuickly(); });
            }
        });
}

void KernelPage::tune()
{
    // A launch that is still running here would disturb the search's timings.
    job().cancel();
    banner()->hide();
    m_editor->finishTyping();
    if (!m_editor->hasLaunch()) {
        draftThen([this] { tune(); });
        return;
    }
    emit tuningWanted(m_editor->launch(), m_bar->device().timeout);
}

void KernelPage::showPlan()
{
    startJob(
        Text::tr("Plan"), Input::Launch, [this] { return kernels::DryRunRequest{launchSource()}; }, kernels::dryRun,
        noFollowUp);
}

void KernelPage::showPreprocessed()
{
    const auto request = [this] { return kernels::PreprocessRequest{{m_editor->program(), m_bar->device()}}; };
    startJob(Text::tr("Preprocessed"), Input::Sources, request, kernels::preprocessProgram, noFollowUp);
}

void KernelPage::showBinary()
{
    startBinary({});
}

void KernelPage::saveBinary(const Path& file)
{
    startBinary(file);
}

void KernelPage::startBinary(const std::optional<Path>& saveTo)
{
    const auto request = [this, saveTo] {
        return kernels::BinaryRequest{.build = {m_editor->program(), m_bar->device(), m_devices.target()},
            .saveTo = saveTo,
            .disassembles = true};
    };
    startJob(Text::tr("Binary"), Input::Sources, request, binaryOrBuildError,
        [this, saveTo](const Result<kernels::BinaryResult>& result) {
            if (!result || !saveTo) {
                return;
            }
            if (result->saved) {
                announceSaved(std::vector{*saveTo});
            } else {
                banner()->announce(result->saved.error());
            }
        });
}

void KernelPage::showHistory()
{
    const auto request = [this] { return kernels::HistoryRequest{m_editor->launch(), m_edits.held().edits()}; };
    startJob(Text::tr("History"), Input::KernelName, request, kernels::readHistory, noFollowUp);
}

void KernelPage::showPeaks()
{
    startJob(
        Text::tr("Peaks"), Input::DeviceOnly, [this] { return kernels::PeaksRequest{m_bar->device()}; },
        kernels::measurePeaks, noFollowUp);
}

void KernelPage::noteTargetIsPassedOver()
{
    if (const auto& target = m_devices.target(); target && m_devices.current()) {
        banner()->announce(
            Text::tr("%1 only builds, so this runs on %2.", target->name, m_devices.current()->name), Severity::None);
    }
}

void KernelPage::offerReferenceFor(void (KernelPage::*again)())
{
    offerReference(*banner(), m_editor->launch(), m_edits.held().edits(), m_tools, [this, again] { (this->*again)(); });
}

void KernelPage::offerCheck(const Error& error)
{
    if (error.kind == ErrorKind::Crash) {
        banner()->announce(
            Text::tr("A checked run can name the line."), Severity::Warning, tr("Check It"), [this] { check(); });
    }
}

void KernelPage::offerTolerances(const kernels::Tolerances& needed, void (KernelPage::*again)())
{
    if (needed.empty()) {
        return;
    }
    std::vector<Text> said{Text::tr("Every error is of the size of rounding.")};
    for (const auto& [buffer, tolerance] : needed) {
        said.push_back(Text::tr("%1 passes with %2.", buffer, kernels::toleranceText(tolerance)));
    }
    banner()->announce(present::sentences(said), Severity::Warning, tr("Accept This Tolerance"), [this, needed, again] {
        if (editLaunch([&](std::string_view launch) { return kernels::withTolerances(launch, needed); })) {
            (this->*again)();
        }
    });
}

void KernelPage::announceSaved(const Result<std::vector<Path>>& files)
{
    if (!files) {
        banner()->announce(files.error());
    } else if (!files->empty()) {
        banner()->announce(
            Text::tr("Files written to %1: %2", files->front().parent(), files->size()), Severity::Success);
    }
}

} // namespace ks
