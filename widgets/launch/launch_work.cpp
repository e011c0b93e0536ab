#include "widgets/launch/launch_work.h"

#include "core/platform/text_codec.h"
#include "core/profile/drafting.h"
#include "core/report/check_report.h"
#include "core/report/plan_report.h"
#include "core/report/profile_report.h"
#include "core/report/run_report.h"
#include "core/report/units.h"
#include "core/report/value_report.h"

#include <algorithm>

namespace ks {
namespace {

using Goal = LaunchOrder::Goal;

template <class List>
void append(List& list, List more)
{
    std::ranges::move(more, std::back_inserter(list));
}

/// For orientation only: two medians taken at different times are no fair test.
void addEarlierMedian(Facts& facts, const Profile& profile, const std::vector<PastProfile>& history)
{
    const auto earlier = std::find_if(history.rbegin(), history.rend(), [&](const PastProfile& past) {
        return past.profile.device == profile.device && past.profile.caches == profile.caches
            && past.profile.sourceDigest != profile.sourceDigest;
    });
    if (earlier != history.rend()) {
        facts.push_back({Text::tr("Before the edit"),
            Text::tr("median %1", durationText(spreadOf(earlier->profile.samplesNs).median))});
    }
}

class Errand {
public:
    Errand(LaunchOrder order, const Task& task)
        : m_order(std::move(order))
        , m_task(task)
    {
        m_order.device.wantsRegisters = m_order.goal == Goal::Profile;
    }

    LaunchOutcome carryOut()
    {
        if (const auto done = work(); !done) {
            m_outcome.error = done.error();
        }
        append(m_outcome.diagnostics, m_session ? m_session->diagnostics() : Problems());
        return std::move(m_outcome);
    }

private:
    Result<> openDevice()
    {
        if (!m_session) {
            KS_TRY(session, DeviceSession::open(m_order.device, m_task));
            m_session.emplace(std::move(session));
        }
        return {};
    }

    Result<> work()
    {
        if (m_order.goal == Goal::Peaks) {
            KS_CHECK(openDevice());
            KS_TRY(peaks, measurePeaks(*m_session, m_task));
            m_outcome.report = peaksReport(peaks, m_session->device());
            return {};
        }
        if (const Path& source = m_order.draftFrom; !source.empty()) {
            KS_CHECK(openDevice());
            KS_SET(m_outcome.draft,
                draftFromSource(
                    *m_session, source.parent_path(), {source.filename()}, m_order.kernel, {m_order.edits}));
            m_order.edits[m_order.launch] = *m_outcome.draft;
        }
        if (m_order.goal == Goal::Draft || m_order.goal == Goal::Tune) {
            return {};
        }
        KS_TRY(launch, readLaunchFile(m_order.launch, m_order.edits));
        if (m_order.goal == Goal::History) {
            m_outcome.report = historyReport(
                launch.kernelNames(), historyOf(launch.path, launch.kernelNames(), m_outcome.diagnostics));
            return {};
        }
        KS_TRY(planned, planLaunch(launch, {m_order.edits}));
        if (m_order.goal == Goal::ShowPlan) {
            m_outcome.report = planReport(std::make_shared<const PlannedLaunch>(std::move(planned)));
            m_outcome.diagnostics = m_outcome.report->problems;
            return {};
        }
        return m_order.goal == Goal::Check || m_order.goal == Goal::QuickCheck ? check(planned)
                                                                               : run(std::move(planned));
    }

    Result<> check(const PlannedLaunch& planned)
    {
        KS_TRY(result,
            checkLaunch(planned, m_order.goal == Goal::Check ? CheckExtent::Whole : CheckExtent::FirstAndLastGroup,
                m_order.device.timeout, m_task));
        m_outcome.report = checkReport(result);
        m_outcome.diagnostics = diagnosticsOf(result);
        return {};
    }

    Result<> run(PlannedLaunch planned)
    {
        const bool saves = !m_order.saveFolder.empty();
        KS_CHECK(openDevice());
        KS_TRY(ran, runLaunch(*m_session, std::move(planned), saves ? wholeBuffers : shownBytesOfBuffer));
        KS_SET(m_outcome.written, saves ? saveBuffers(ran, m_order.saveFolder) : std::vector<Path>());
        keepShownPart(ran);
        const auto result = std::make_shared<const RunResult>(std::move(ran));
        Report report = runReport(result);
        m_outcome.diagnostics = report.problems;
        m_outcome.output = result->ran.output
            + (result->ran.outputCut ? "\n" + translated(Text::tr("the kernel's output is cut at 1 MiB")) : "");
        if (m_order.goal == Goal::Profile) {
            KS_SET(report, profile(*result, std::move(report)));
        } else {
            constexpr std::size_t mapSide = 256;
            addValues(report, result, mapSide);
        }
        m_outcome.report = std::move(report);
        return {};
    }

    Result<Report> profile(const RunResult& run, Report verification)
    {
        KS_SET(m_outcome.profile, profileRun(*m_session, run, m_order.timing, m_task));
        const Profile& taken = *m_outcome.profile;
        append(m_outcome.diagnostics, addToHistory(taken));
        std::vector<PastProfile> history = historyOf(taken.launch, taken.kernel, m_outcome.diagnostics);
        Report report = profileReport(taken);
        addEarlierMedian(report.facts, taken, history);
        Report past = historyReport(taken.kernel, std::move(history));
        append(report.tables, std::move(past.tables));
        append(report.plots, std::move(past.plots));
        if (!run.passed()) {
            append(report.tables, std::move(verification.tables));
        }
        return report;
    }

    LaunchOrder m_order;
    const Task& m_task;
    std::optional<DeviceSession> m_session;
    LaunchOutcome m_outcome;
};

} // namespace

LaunchOutcome carryOut(LaunchOrder order, const Task& task)
{
    return Errand(std::move(order), task).carryOut();
}

LaunchSurvey surveyLaunch(const Path& launch, const Edits& edits)
{
    const auto file = readLaunchFile(launch, edits);
    if (!file) {
        return {.plan = Failure(file.error())};
    }
    LaunchSurvey survey;
    if (const auto library = loadSources(*file, {edits})) {
        std::ranges::transform(library->sources, std::back_inserter(survey.sources), &SourceFile::path);
        std::ranges::transform(library->headers, std::back_inserter(survey.headers), &SourceFile::path);
    }
    survey.plan = planLaunch(*file, {edits}).map([](PlannedLaunch planned) {
        return planReport(std::make_shared<const PlannedLaunch>(std::move(planned)));
    });
    return survey;
}

} // namespace ks
