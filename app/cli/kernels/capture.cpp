#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "app/cli/time_range.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/chrome_trace.h"
#include "core/kernels/capture/open_capture.h"
#include "core/kernels/capture/record_program.h"
#include "core/os/remote/remote_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ks::cli {
namespace {

class CaptureCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withOverrides(
            {{"PROGRAM", &m_words,
                 Text::tr("After --, the program and its arguments; or, without -o, a capture to show"), true},
                {"-o,--output", Output{&m_output},
                    Text::tr("The folder to record into. The exit status is the program's")},
                {"--record", &m_frameworks,
                    Text::tr("onednn, torch or cann: keep that framework's log too, for explain and hotspots")},
                {"--kernel", &m_chosen,
                    Text::tr("Save only NAME's launches, or with NAME:INDEX that one launch, counted from 0")},
                {"--budget", &m_budget, Text::tr("MiB of memory to save. Default: 1024")},
                {"--no-snapshots", &m_timesOnly, Text::tr("Record builds and times, and save no launch")},
                {"--refuse-binaries", &m_refusesBinaries,
                    Text::tr("Turn down the program's cached binaries, so that it builds from source")},
                {"--global", &m_global,
                    Text::tr("NAME=EXPR,...: the kernel's new global size, over the program's global_x to local_z. "
                             "SOURCE#NAME picks one program")},
                {"--local", &m_local, Text::tr("The same for its local size")},
                {"--launch", &m_launches,
                    Text::tr("Take the sizes and defines from this launch of a capture, which was edited or tuned")},
                {"--from", &m_from,
                    Text::tr("Show only what touches the time from these seconds after the first OpenCL call")},
                {"--to", &m_to, Text::tr("The end of that time")},
                {"--chrome-trace", Output{&m_chromeTrace}, Text::tr("Write the timeline to this file, for Perfetto")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_CHECK(checkTimelineOutput());
        if (m_output && (m_from || m_to || console.wantsHtml())) {
            return fail(ErrorKind::Usage, Text::tr("--from, --to and --html are for showing a capture, without -o"));
        }
        if (m_output) {
            return record(console);
        }
        return show(console);
    }

private:
    Result<> checkTimelineOutput() const
    {
        if (!m_chromeTrace) {
            return {};
        }
        std::vector<Path> inputs = m_shared.namedFiles();
        inputs.insert(inputs.end(), m_words.begin(), m_words.end());
        return documents::checkOutput(*m_chromeTrace, documents::OutputKind::ChromeTrace, inputs);
    }

    Result<> saveTimeline(const kernels::Capture& capture, const Task& task) const
    {
        if (!m_chromeTrace) {
            return {};
        }
        // Checked again, as the program or the capture may have made a file of that name since.
        KS_CHECK(checkTimelineOutput());
        return kernels::saveChromeTrace(capture, *m_chromeTrace, task);
    }

    Result<runtime::LayerSettings> settings() const
    {
        runtime::LayerSettings layer{.refusesBinaries = m_refusesBinaries};
        if (m_budget) {
            // A budget may have a fraction, so it is no Count.
            if (std::isnan(*m_budget) || *m_budget < 0 || *m_budget > kernels::maxCaptureBudgetMiB) {
                return fail(ErrorKind::Usage,
                    Text::tr("%1 takes a number from 0 to %2", Text::of("--budget"), kernels::maxCaptureBudgetMiB));
            }
            layer.budgetBytes = static_cast<std::uint64_t>(*m_budget * os::mebibyte);
        }
        if (m_timesOnly) {
            layer.budgetBytes = 0;
        }
        for (const std::string& text : m_chosen) {
            KS_SET(layer.chosen.emplace_back(), kernels::parseLaunchChoice(text));
        }
        return layer;
    }

    Result<kernels::Frameworks> frameworks() const
    {
        kernels::Frameworks named;
        for (const std::string& list : m_frameworks) {
            for (const std::string_view name : split(list, ',')) {
                const auto* const key = std::ranges::find(kernels::frameworkKeys, lowered(trimmed(name)));
                if (key == kernels::frameworkKeys.end()) {
                    return fail(ErrorKind::Usage,
                        Text::tr("--record takes %1, not \"%2\"", joined(kernels::frameworkKeys, ", "), name));
                }
                named.insert(static_cast<kernels::Framework>(key - kernels::frameworkKeys.begin()));
            }
        }
        return named;
    }

    /// Standard output is the program's alone.
    Result<Answer> record(Console& console) const
    {
        kernels::CaptureRequest request{.folder = *m_output, .command = m_words};
        KS_SET(request.settings, settings());
        KS_SET(request.frameworks, frameworks());
        KS_SET(request.changes.overrides, m_shared.overrides());
        request.changes.launches = m_launches;
        for (const auto& [kind, texts] :
            {std::pair(kernels::SizeKind::Global, &m_global), std::pair(kernels::SizeKind::Local, &m_local)}) {
            for (const std::string& text : *texts) {
                KS_SET(request.changes.sizes.emplace_back(), kernels::parseTypedSizes(kind, text));
            }
        }
        KS_TRY(capture, kernels::recordProgram(request, console.task()));
        if (const auto saved = saveTimeline(capture, {}); !saved) {
            capture.problems.push_back(asProblem(saved.error()));
        }
        for (const runtime::SizeRule& rule : capture.manifest.settings.sizeRules) {
            capture.problems.push_back({Severity::Note, Text::tr("new sizes for %1", kernels::ruleText(rule))});
        }
        if (!capture.processes.empty() && !kernels::hasOnlyLogs(capture)) {
            capture.problems.push_back({Severity::Note,
                Text::tr("builds: %1; launches: %2, of which saved: %3. See them with: kernelscope-cli capture %4",
                    capture.builds.size(), capture.launches.size(), capture.saved.size(),
                    shellWord(m_output->utf8()))});
        }
        const kernels::Frameworks logged = kernels::loggedFrameworksOf(capture);
        if (!logged.empty()) {
            capture.problems.push_back({Severity::Note,
                Text::tr("recorded the logs of %1. Read them with: kernelscope-cli explain %2",
                    kernels::frameworksText(logged), shellWord(m_output->utf8()))});
        }
        if (logged.contains(kernels::Framework::OneDnn)) {
            capture.problems.push_back({Severity::Note,
                Text::tr("for where the time went: kernelscope-cli hotspots %1", shellWord(m_output->utf8()))});
        }
        if (!capture.baseline.empty() && !kernels::hasOnlyLogs(capture)) {
            capture.problems.push_back({Severity::Note,
                Text::tr("for before and after: kernelscope-cli diff %1 %2", shellWord(capture.baseline.utf8()),
                    shellWord(m_output->utf8()))});
        }
        console.warn(capture.problems);
        return static_cast<Answer>(capture.manifest.end->status);
    }

    Result<Answer> show(Console& console) const
    {
        const bool recordingFlags = !m_frameworks.empty() || !m_chosen.empty() || m_budget || m_timesOnly
            || m_refusesBinaries || !m_shared.namedFiles().empty() || !m_global.empty() || !m_local.empty()
            || !m_launches.empty();
        const auto usage = fail(
            ErrorKind::Usage, Text::tr("name a capture to show, or record one with: capture -o DIR -- PROGRAM..."));
        if (recordingFlags || m_words.size() > 1) {
            return usage;
        }
        KS_TRY(path, os::reachRemote(m_words.front(), console.task()));
        if (documents::reachDocument(path, console.task()) != documents::DocumentKind::Capture && !os::isFolder(path)) {
            return usage;
        }
        kernels::OpenCaptureRequest request{path};
        KS_SET(request.range, rangeOfSeconds(m_from, m_to));
        KS_TRY(opened, kernels::openCapture(request, console.task()));
        const auto capture = std::make_shared<const kernels::Capture>(std::move(opened));
        KS_CHECK(saveTimeline(*capture, console.task()));
        if (console.wantsJson()) {
            console.json(kernels::toJson(*capture));
        } else {
            const std::size_t shownTables = capture->refused.empty() ? 1 : 2;
            KS_CHECK(console.show(
                console.wantsHtml() ? kernels::report(capture) : kernels::reportWithoutTimeline(capture), shownTables));
        }
        return Answer::Yes;
    }

    std::vector<std::string> m_words;
    std::optional<Path> m_output;
    std::vector<std::string> m_frameworks;
    std::vector<std::string> m_chosen;
    std::vector<std::string> m_global;
    std::vector<std::string> m_local;
    std::vector<Path> m_launches;
    std::optional<double> m_budget;
    bool m_timesOnly = false;
    bool m_refusesBinaries = false;
    std::optional<Path> m_chromeTrace;
    std::optional<double> m_from;
    std::optional<double> m_to;
    KernelOptions m_shared;
};

} // namespace

CommandPtr captureCommand()
{
    return std::make_unique<CaptureCommand>();
}

} // namespace ks::cli
