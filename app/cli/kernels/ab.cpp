#include "core/kernels/ab/ab.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"

#include <thread>

namespace ks::cli {
namespace {

class Ab : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withReference({{"LAUNCH", &m_launch, Text::tr("The original"), true},
            {"OTHER", &m_other, Text::tr("Another launch. Default: the first with the overrides")},
            {"--fail-if-slower", &m_gate, Text::tr("Exit with 1 if the second is slower")},
            {"--explain", &m_explains, Text::tr("Also say what has changed: sectors, conflicts, registers, occupancy")},
            {"--target", &m_target, Text::tr("The GPU to explain it for. Default: the first that isa --targets lists")},
            {"--no-perturb", &m_realDataOnly,
                Text::tr("Do not verify again on random values where the data is degenerate")},
            {"--watch", &m_watch,
                Text::tr("Compare again after each save, until Ctrl-C. With no override, the sources as they are now "
                         "are the original")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(request, readRequest({}));
        if (!m_watch && hasCandidate()) {
            return compare(console, request);
        }
        // A launch that cannot be read is the first thing to say.
        KS_TRY(original, kernels::baselineFilesOf(request));
        if (m_watch) {
            return watch(console, original);
        }
        return fail(ErrorKind::Usage,
            Text::tr("there is nothing to compare with; give --override, --overrides, --workspace or a second launch"));
    }

private:
    using Stamps = std::map<Path, std::optional<os::FileStamp>>;

    bool hasCandidate() const { return m_other || !m_shared.namedFiles().empty(); }

    /// Reads the workspace anew each time, as a watch follows its saves.
    Result<kernels::AbRequest> readRequest(kernels::Edits originalSources) const
    {
        KS_TRY(request, m_shared.sides(m_launch));
        KS_SET(request.target, targetIfNamed(m_target));
        request.other = m_other;
        request.originalSources = std::move(originalSources);
        request.perturbing = m_realDataOnly ? kernels::Perturbing::No : kernels::Perturbing::Yes;
        request.explains = m_explains || request.target;
        return std::move(request);
    }

    Result<Answer> compare(Console& console, const kernels::AbRequest& request) const
    {
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::compareAb(request, console.task(), diagnostics);
        showDiagnostics(console, diagnostics.problems);
        KS_TRY(result, std::move(outcome));
        KS_CHECK(printResult(console, result));
        if (m_gate && result.comparison.verdict() == kernels::SpeedVerdict::Slower) {
            return Answer::No;
        }
        return yesIf(result.comparison.outcome == kernels::AbComparison::Outcome::Timed);
    }

    /// Compares after each save, with the files as they were at the start as the original. It returns only if the
    /// output cannot be written.
    Result<Answer> watch(Console& console, const std::vector<kernels::SourceFile>& original) const
    {
        kernels::Edits atStart;
        for (const kernels::SourceFile& file : original) {
            atStart.emplace(os::resolvedPath(file.path), file.text);
        }
        if (!hasCandidate()) {
            // The launch is edited in place too, and the original keeps its sizes.
            KS_SET(atStart[os::resolvedPath(m_launch)], kernels::readSource(m_launch, {}));
        }
        Stamps stamps{{m_launch, {}}, {m_other.value_or(m_launch), {}}};
        for (const Path& file : m_shared.namedFiles()) {
            stamps.try_emplace(file);
        }
        addStamps(original, stamps);
        for (bool idle = !hasCandidate();; idle = false) {
            // The stamps are taken before anything is read, so that a save during the comparison starts another.
            for (auto& [file, stamp] : stamps) {
                stamp = os::stampOf(file);
            }
            if (idle) {
                console.warn({{Severity::Note, Text::tr("waiting for a change to the sources")}});
            } else if (const auto answer = compareAnew(console, atStart, stamps); !answer) {
                console.error(answer.error());
            }
            KS_CHECK(console.finishRound());
            waitForChange(stamps);
        }
    }

    /// Files that the candidate has come to use join `stamps`.
    Result<Answer> compareAnew(Console& console, const kernels::Edits& atStart, Stamps& stamps) const
    {
        KS_TRY(request, readRequest(atStart));
        if (const auto files = kernels::candidateFilesOf(request)) {
            addStamps(*files, stamps);
        }
        return compare(console, request);
    }

    static void addStamps(const std::vector<kernels::SourceFile>& files, Stamps& stamps)
    {
        for (const kernels::SourceFile& file : files) {
            stamps.try_emplace(file.path, os::stampOf(file.path));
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

    Path m_launch;
    std::optional<Path> m_other;
    bool m_gate = false;
    bool m_watch = false;
    bool m_explains = false;
    std::optional<std::string> m_target;
    bool m_realDataOnly = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr abCommand()
{
    return std::make_unique<Ab>();
}

} // namespace ks::cli
