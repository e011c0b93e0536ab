#include "app/cli/shared_options.h"
#include "core/kernels/ab/ab_comparison.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/launch/original_launch.h"

#include <nlohmann/json.hpp>

#include <thread>

namespace ks::cli {
namespace {

class Ab : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_launch, Text::tr("The original"), true},
            {"OTHER", &m_other, Text::tr("Another launch. Default: the first with the overrides")},
            {"--fail-if-slower", &m_gate, Text::tr("Exit with 1 if the second is slower")},
            {"--no-perturb", &m_realDataOnly,
                Text::tr("Do not verify again on random values where the data is degenerate")},
            {"--watch", &m_watch,
                Text::tr("Compare again after each save, until Ctrl-C. With no override, the sources as they are now "
                         "are the original")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(given, m_shared.givenOverrides());
        KS_TRY(baseline, openBaseline(given, {}));
        if (m_watch) {
            return watch(console, baseline.library(), device);
        }
        if (!hasChallenger()) {
            return fail(ErrorKind::Usage,
                Text::tr(
                    "there is nothing to compare with; give --override, --overrides, --workspace or a second launch"));
        }
        KS_TRY(challenger, openChallenger(given));
        return compare(console, baseline, challenger, given.all, device);
    }

private:
    using Stamps = std::map<Path, std::optional<os::FileStamp>>;

    bool hasChallenger() const { return m_other || !m_shared.namedFiles().empty(); }

    Result<kernels::LaunchPlanner> openBaseline(const GivenOverrides& given, kernels::Edits sources) const
    {
        if (m_other) {
            sources.insert(given.all.edits.begin(), given.all.edits.end());
            return kernels::LaunchPlanner::open(m_launch, {std::move(sources)});
        }
        KS_TRY(edited, kernels::readLaunchFile(m_launch, given.launches));
        kernels::Edits kept = given.originalLaunches;
        kept.insert(sources.begin(), sources.end());
        KS_TRY(original, kernels::originalLaunchOf(edited, kept));
        return kernels::LaunchPlanner::open(std::move(original), {std::move(sources)});
    }

    Result<kernels::LaunchPlanner> openChallenger(const GivenOverrides& given) const
    {
        return kernels::LaunchPlanner::open(m_other.value_or(m_launch), given.all);
    }

    /// It returns only if the output cannot be written.
    Result<Answer> watch(
        Console& console, const kernels::KernelLibrary& original, const kernels::DeviceOptions& device) const
    {
        kernels::Edits atStart;
        for (const auto* files : {&original.sources, &original.headers}) {
            std::ranges::transform(*files, std::inserter(atStart, atStart.end()),
                [](const kernels::SourceFile& file) { return std::pair(os::resolvedPath(file.path), file.text); });
        }
        if (!hasChallenger()) {
            // The launch is edited in place too, and the original keeps its sizes.
            KS_SET(atStart[os::resolvedPath(m_launch)], kernels::readSource(m_launch, {}));
        }
        Stamps stamps{{m_launch, {}}, {m_other.value_or(m_launch), {}}};
        for (const Path& file : m_shared.namedFiles()) {
            stamps.try_emplace(file);
        }
        addStamps(original, stamps);
        for (bool idle = !hasChallenger();; idle = false) {
            // Before anything is read, so that a save during the comparison starts another.
            for (auto& [file, stamp] : stamps) {
                stamp = os::stampOf(file);
            }
            if (idle) {
                console.warn({{Severity::Note, Text::tr("waiting for a change to the sources")}});
            } else if (const auto answer = compareAnew(console, atStart, device, stamps); !answer) {
                console.error(answer.error());
            }
            KS_CHECK(console.finish());
            waitForChange(stamps);
        }
    }

    /// Files that the challenger has come to use join `stamps`.
    Result<Answer> compareAnew(
        Console& console, const kernels::Edits& atStart, const kernels::DeviceOptions& device, Stamps& stamps) const
    {
        KS_TRY(given, m_shared.givenOverrides());
        KS_TRY(baseline, openBaseline(given, atStart));
        KS_TRY(challenger, openChallenger(given));
        addStamps(challenger.library(), stamps);
        return compare(console, baseline, challenger, given.all, device);
    }

    Result<Answer> compare(Console& console, const kernels::LaunchPlanner& baseline,
        const kernels::LaunchPlanner& challenger, const kernels::Overrides& overrides,
        const kernels::DeviceOptions& device) const
    {
        if (!m_other && !overrides.ifPresent.empty() && overrides.edits.empty()
            && std::ranges::equal(baseline.library().sources, challenger.library().sources, {},
                &kernels::SourceFile::path, &kernels::SourceFile::path)) {
            return badInput(Text::tr("no entry of --overrides replaces a source of this launch, whose kernel is %1",
                baseline.file().kernelNames()));
        }
        KS_TRY(result,
            kernels::challenge(baseline, challenger, device,
                m_realDataOnly ? kernels::Perturbing::No : kernels::Perturbing::Yes, console.task()));
        if (!m_other && result.attempt.sources.empty() && baseline.file().text == challenger.file().text) {
            result.diagnostics.push_back({Severity::Warning,
                Text::tr("no override changes a source of this launch, so it was compared with itself")});
        }
        showDiagnostics(console, result.diagnostics);
        if (result.failure) {
            return Failure(*result.failure);
        }
        if (console.wantsJson()) {
            text::JsonOut json = kernels::toJson(result.attempt);
            for (const auto& [buffer, needed] : result.tolerancesNeeded) {
                json["tolerance_needed"][buffer] = {{"atol", needed.absolute}, {"rtol", needed.relative}};
            }
            console.json(json);
        } else {
            KS_CHECK(console.show(kernels::attemptReport(result.attempt)));
        }
        return yesIf(result.attempt.outcome == kernels::Attempt::Outcome::Timed
            && (!m_gate || result.attempt.verdict() != kernels::Pace::Slower));
    }

    static void addStamps(const kernels::KernelLibrary& library, Stamps& stamps)
    {
        for (const auto* files : {&library.sources, &library.headers}) {
            for (const kernels::SourceFile& file : *files) {
                stamps.try_emplace(file.path, os::stampOf(file.path));
            }
        }
    }

    /// Polled, as editors save by replacing the file, and network folders send no events.
    static void waitForChange(const Stamps& stamps)
    {
        constexpr std::chrono::milliseconds pause(100);
        while (std::ranges::all_of(stamps, [](const auto& each) { return os::stampOf(each.first) == each.second; })) {
            std::this_thread::sleep_for(pause);
        }
        // The save may still be under way.
        std::this_thread::sleep_for(pause);
    }

    std::string m_launch;
    std::optional<std::string> m_other;
    bool m_gate = false;
    bool m_watch = false;
    bool m_realDataOnly = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr abCommand()
{
    return std::make_unique<Ab>();
}

} // namespace ks::cli
