#pragma once

#include "widgets/common/labels.h"
#include "widgets/kernels/launch/job_views.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/launch/run_list.h"

namespace ks {

// How a kernel page runs any job. Only that page's own files include it.

/// What a job's thread hands to the window's.
template <class Outcome>
struct FinishedJob {
    Outcome outcome;
    kernels::JobDiagnostics diagnostics;
    /// None after a failure.
    std::optional<ShownResult> shown;
    /// Empty for a result that no edit makes stale.
    std::string textsDigest;
};

template <class Work, class Request>
auto callJob(Work work, const Request& request, const Task& task, kernels::JobDiagnostics& diagnostics)
{
    if constexpr (std::invocable<Work, const Request&, const Task&>) {
        return work(request, task);
    } else {
        return work(request, task, diagnostics);
    }
}

/// Runs a job and lays out its result. If it fails without a compiler's error, its own error is listed as a
/// problem. An error of usage only goes to the banner.
template <class Work, class Request>
auto finishJob(Work work, const Request& request, const Task& task)
{
    kernels::JobDiagnostics diagnostics;
    auto outcome = callJob(work, request, task, diagnostics);
    std::optional<ShownResult> shown;
    if (!outcome) {
        if (!hasErrors(diagnostics.problems) && outcome.error().kind != ErrorKind::Usage) {
            diagnostics.problems.insert(diagnostics.problems.begin(), asProblem(outcome.error()));
        }
    } else {
        shown = viewOf(*outcome);
        diagnostics.add(shown->report.problems);
    }
    return FinishedJob<decltype(outcome)>{
        .outcome = std::move(outcome), .diagnostics = std::move(diagnostics), .shown = std::move(shown)};
}

constexpr auto noFollowUp = [](const auto& /*outcome*/) {};

template <class Request>
constexpr bool launchesOnDevice =
    std::same_as<Request, kernels::RunRequest> || std::same_as<Request, kernels::ProfileRequest>
    || std::same_as<Request, kernels::AbRequest> || std::same_as<Request, kernels::SweepRequest>;

template <class MakeRequest, class Work, class FollowUp>
void KernelPage::startJob(
    const Text& name, Input input, const MakeRequest& makeRequest, Work work, const FollowUp& followUp)
{
    banner()->hide();
    m_editor->finishTyping();
    if ((input == Input::Launch || input == Input::KernelName) && !m_editor->hasLaunch()) {
        draftThen([=, this] { startJob(name, input, makeRequest, work, followUp); });
        return;
    }
    m_command = [makeRequest] { return kernels::commandLine(makeRequest()); };
    m_commandInput = input;
    if constexpr (launchesOnDevice<decltype(makeRequest())>) {
        noteTargetIsPassedOver();
    }

    // A draft changes the launch itself.
    const bool goesStale = (input == Input::Sources || input == Input::Launch)
        && !std::same_as<decltype(makeRequest()), kernels::DraftRequest>;
    job().start(
        [work, goesStale, request = makeRequest(), program = m_editor->program()](const Task& task) {
            std::string digest = goesStale ? kernels::textsDigestOf(program) : "";
            auto finished = finishJob(work, request, task);
            finished.textsDigest = std::move(digest);
            return finished;
        },
        [this, name, followUp, revision = m_editor->revision()](auto finished) {
            if (revision == m_editor->revision() && !finished.textsDigest.empty()) {
                m_runs->setPresentTexts(finished.textsDigest);
            }
            const bool built = finished.diagnostics.reachedDevice;
            if (!finished.outcome) {
                showFailure(name, finished.outcome.error(), std::move(finished.textsDigest));
            } else if (finished.shown) {
                m_runs->add({name, std::move(*finished.shown), std::move(finished.textsDigest)});
            }
            if (finished.outcome && built) {
                m_editor->confirmBuilds(revision);
            }
            m_editor->setLaunchProblems(std::move(finished.diagnostics.problems), built);
            followUp(finished.outcome);
        });
}

} // namespace ks
