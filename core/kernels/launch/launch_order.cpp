#include "core/kernels/launch/launch_order.h"

#include "core/kernels/ab/ab_comparison.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/launch/drafting.h"
#include "core/kernels/launch/original_launch.h"
#include "core/kernels/launch/plan_report.h"
#include "core/kernels/measure/profile_report.h"
#include "core/kernels/sources/library_report.h"
#include "core/kernels/sources/preprocessor.h"
#include "core/kernels/verify/check_report.h"
#include "core/kernels/verify/run_report.h"
#include "core/kernels/verify/value_report.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "core/present/hex_dump.h"
#include "core/present/units.h"
#include "core/text/text_codec.h"

#include <algorithm>

namespace ks::kernels {
namespace {

using Goal = LaunchOrder::Goal;

template <class List>
void append(List& list, List more)
{
    std::ranges::move(more, std::back_inserter(list));
}

/// A history also holds the kernel's other launches and sizes, whose times say nothing about an edit.
bool isEarlierVariant(const Profile& past, const Profile& now)
{
    return os::resolvedPath(past.launch) == os::resolvedPath(now.launch)
        && std::tie(past.problemDigest, past.device, past.driver, past.caches)
        == std::tie(now.problemDigest, now.device, now.driver, now.caches)
        && std::tie(past.sourceDigest, past.global, past.local) != std::tie(now.sourceDigest, now.global, now.local);
}

/// For orientation only: two medians taken at different times are no fair test.
void addEarlierMedian(present::Facts& facts, const Profile& profile, const std::vector<PastProfile>& history)
{
    const auto earlier = std::ranges::find_if(history.rbegin(), history.rend(),
        [&](const PastProfile& past) { return isEarlierVariant(past.profile, profile); });
    if (earlier != history.rend()) {
        facts.push_back({Text::tr("Before the edit"),
            Text::tr("median %1", present::durationText(medianIntervalOf(earlier->profile.samplesNs).median))});
    }
}

std::string textsDigestOf(const BuildOrder& order)
{
    const auto program = programOf(order);
    return os::sha256(
        readSource(order.launch, order.overrides.edits).value_or("") + (program ? digestOf(program->source) : ""));
}

Text failureHeadline(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::Build: return Text::tr("The kernel does not build");
    case ErrorKind::Crash: return Text::tr("The kernel crashed");
    case ErrorKind::Timeout: return Text::tr("The kernel timed out");
    case ErrorKind::Device: return Text::tr("There is no device to run on");
    case ErrorKind::Usage: return Text::tr("That cannot be done yet");
    default: return Text::tr("The launch cannot run");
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
        m_outcome.built =
            m_outcome.built || (m_session && m_order.goal != Goal::Peaks && m_order.goal != Goal::Preprocess);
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
        if (m_order.goal != Goal::History) {
            m_outcome.textsDigest = textsDigestOf(m_order.program);
        }
        if (m_order.goal == Goal::Preprocess || m_order.goal == Goal::Binary) {
            return list();
        }
        Overrides& overrides = m_order.program.overrides;
        if (const Path& source = m_order.program.source;
            m_order.goal == Goal::Draft || m_order.program.launch.empty()) {
            KS_CHECK(openDevice());
            const auto before = readLaunchFile(m_order.launch, overrides.edits);
            KS_SET(m_outcome.draft,
                draftFromSource(*m_session, source.parent(),
                    {source.fileName().utf8(), before ? before->options : m_order.program.options}, m_order.kernel,
                    overrides));
            overrides.edits[m_order.launch] = *m_outcome.draft;
            m_order.originalLaunches.erase(m_order.launch);
            m_order.program.launch = m_order.launch;
            m_order.program.options.clear();
            m_outcome.textsDigest = textsDigestOf(m_order.program);
        }
        if (m_order.goal == Goal::Draft || m_order.goal == Goal::Tune) {
            return {};
        }
        KS_TRY(launch, readLaunchFile(m_order.launch, overrides.edits));
        if (m_order.goal == Goal::History) {
            m_outcome.report = historyReport(
                launch.kernelNames(), historyOf(launch.path, launch.kernelNames(), m_outcome.diagnostics));
            addAttempts(launch);
            return {};
        }
        if (m_order.goal == Goal::Ab) {
            return compareWithOriginal(launch);
        }
        KS_TRY(planned, planLaunch(launch, overrides));
        if (m_order.goal == Goal::ShowPlan) {
            m_outcome.report = planReport(std::make_shared<const PlannedLaunch>(std::move(planned)));
            m_outcome.diagnostics = m_outcome.report->problems;
            return {};
        }
        return m_order.goal == Goal::Check || m_order.goal == Goal::QuickCheck ? check(planned)
                                                                               : run(std::move(planned));
    }

    Result<> list()
    {
        KS_TRY(program, programOf(m_order.program));
        KS_CHECK(openDevice());
        if (m_order.goal == Goal::Preprocess) {
            KS_SET(m_outcome.listing, preprocess(program, m_session->device().extensions, m_task));
            m_outcome.report = present::Report{Text::tr("The preprocessed text"), Severity::None,
                {{Text::tr("Made by"), Text::tr("the system's cpp, so the driver's own macros stay as they are")}}};
            return {};
        }
        KS_TRY(built, m_session->build(program.source, program.map));
        KS_TRY(bytes, m_session->binaryOf(*built.program));
        if (!m_order.saveTo.empty()) {
            KS_CHECK(noteSaved(os::saveFile(m_order.saveTo, bytes).map([&] { return std::vector{m_order.saveTo}; })));
        }
        constexpr std::size_t dumped = 65536;
        // PTX is text with a NUL at its end.
        const bool text = bytes.find('\0') >= bytes.size() - 1;
        m_outcome.listing =
            text ? bytes.substr(0, bytes.find('\0')) : present::hexDump(std::string_view(bytes).substr(0, dumped), 0);
        m_outcome.report = present::Report{Text::tr("The built binary, of %1", present::bytesText(bytes.size())),
            Severity::None, {{Text::tr("Device"), m_session->device().name}}};
        present::addIfKnown(m_outcome.report->facts, Text::tr("Shown"),
            !text && bytes.size() > dumped ? Text::tr("its first %1; Save writes all of it", present::bytesText(dumped))
                                           : Text());
        return {};
    }

    Result<> noteSaved(Result<std::vector<Path>> written)
    {
        m_outcome.savingFailed = !written;
        KS_SET(m_outcome.written, std::move(written));
        return {};
    }

    void addAttempts(const LaunchFile& launch)
    {
        m_outcome.report->tables.push_back(
            attemptTable(attemptsOf(launch.path, launch.kernelNames(), m_outcome.diagnostics)));
    }

    Result<> compareWithOriginal(const LaunchFile& launch)
    {
        KS_TRY(challenger, LaunchPlanner::open(launch, m_order.program.overrides));
        auto original = originalLaunchOf(launch, m_order.originalLaunches);
        m_outcome.launchesDiffer = !original || original->text != launch.text;
        KS_TRY(file, std::move(original));
        KS_TRY(baseline, LaunchPlanner::open(std::move(file), {}));
        if (!m_outcome.launchesDiffer && baseline.digest() == challenger.digest()) {
            return fail(ErrorKind::Usage,
                Text::tr("A/B compares your override with the original. Change the source first, or switch its "
                         "override on."));
        }
        KS_TRY(result, challenge(baseline, challenger, m_order.device, m_order.perturbing, m_task));
        m_outcome.tolerancesNeeded = std::move(result.tolerancesNeeded);
        m_outcome.diagnostics = std::move(result.diagnostics);
        m_outcome.built = true;
        if (result.failure) {
            return Failure(*result.failure);
        }
        m_outcome.report = attemptReport(result.attempt);
        addAttempts(launch);
        return {};
    }

    Result<> check(const PlannedLaunch& planned)
    {
        KS_TRY(result,
            checkLaunch(planned, m_order.goal == Goal::Check ? CheckExtent::Whole : CheckExtent::FirstAndLastGroup,
                m_order.device, m_task));
        m_outcome.report = checkReport(result);
        m_outcome.diagnostics = diagnosticsOf(result);
        return {};
    }

    Result<> run(PlannedLaunch planned)
    {
        const bool saves = !m_order.saveTo.empty();
        if (saves) {
            KS_CHECK(filesForBuffers(planned, m_order.saveTo));
        }
        KS_CHECK(openDevice());
        KS_TRY(ran, runLaunch(*m_session, std::move(planned), saves ? wholeBuffers : shownBytesOfBuffer));
        if (saves) {
            KS_CHECK(noteSaved(saveBuffers(ran, m_order.saveTo)));
        }
        m_outcome.tolerancesNeeded = ran.tolerancesNeeded();
        keepShownPart(ran);
        const auto result = std::make_shared<const RunResult>(std::move(ran));
        present::Report report = runReport(result);
        m_outcome.diagnostics = report.problems;
        m_outcome.output = result->ran.output
            + (result->ran.outputCut ? "\n" + text::translated(Text::tr("the kernel's output is cut at 1 MiB")) : "");
        if (m_order.goal == Goal::Profile) {
            KS_SET(report, profile(*result, std::move(report)));
        } else {
            constexpr std::size_t mapSide = 256;
            addValues(report, result, mapSide);
        }
        m_outcome.report = std::move(report);
        return {};
    }

    Result<present::Report> profile(const RunResult& run, present::Report verification)
    {
        KS_SET(m_outcome.profile, profileRun(*m_session, run, m_order.timing, m_task));
        const Profile& taken = *m_outcome.profile;
        append(m_outcome.diagnostics, addToHistory(taken));
        std::vector<PastProfile> history = historyOf(taken.launch, taken.kernel, m_outcome.diagnostics);
        present::Report report = profileReport(taken);
        addEarlierMedian(report.facts, taken, history);
        present::Report past = historyReport(taken.kernel, std::move(history));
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

present::Report launchFailureReport(const Error& error)
{
    SourceLocation location = error.location;
    location.path = location.path.fileName();
    return {failureHeadline(error.kind), Severity::Error, {{Text::tr("Why"), located(location, error.message)}}};
}

LaunchSurvey surveyOf(const BuildOrder& order)
{
    LaunchSurvey survey{.textsDigest = textsDigestOf(order)};
    const auto addFiles = [&](const KernelLibrary& library) {
        std::ranges::transform(library.sources, std::back_inserter(survey.sources), &SourceFile::path);
        std::ranges::transform(library.headers, std::back_inserter(survey.headers), &SourceFile::path);
    };
    survey.kernels = order.source != order.launch
        ? kernelsDefinedIn(readSource(order.source, order.overrides.edits).value_or(""))
        : survey.kernels;
    if (order.launch.empty()) {
        std::vector<Path> folders;
        runtime::takeIncludeFolders(order.options, order.source.parent(), folders);
        survey.plan = loadLibrary({order.source}, folders, {}, order.overrides).map(addFiles).map([] {
            return present::Report{Text::tr("No launch yet"), Severity::Note,
                {{Text::tr("Next"),
                    Text::tr("Run drafts a launch from the kernel's signature. Then correct its sizes and values.")}}};
        });
        return survey;
    }
    const auto file = readLaunchFile(order.launch, order.overrides.edits);
    if (!file) {
        survey.plan = Failure(file.error());
        return survey;
    }
    if (const auto library = loadSources(*file, order.overrides)) {
        addFiles(*library);
    }
    survey.plan = planLaunch(*file, order.overrides).map([](PlannedLaunch planned) {
        return planReport(std::make_shared<const PlannedLaunch>(std::move(planned)));
    });
    return survey;
}

} // namespace ks::kernels
