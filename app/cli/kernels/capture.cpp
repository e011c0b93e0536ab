#include "app/cli/shared_options.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/chrome_trace.h"
#include "core/kernels/capture/recording.h"
#include "core/kernels/capture/unpacking.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class CaptureCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withOverrides(
            {{"PROGRAM", &m_words,
                 Text::tr("After --, the program and its arguments; or, without -o, a capture to show"), true},
                {"-o,--output", &m_output, Text::tr("The folder to record into. The exit status is the program's")},
                {"--kernel", &m_chosen,
                    Text::tr("Save only NAME's launches, or with NAME:INDEX that one launch, counted from 0")},
                {"--budget", &m_budget, Text::tr("MiB of memory to save. Default: 1024")},
                {"--no-snapshots", &m_timesOnly, Text::tr("Record builds and times, and save no launch")},
                {"--refuse-binaries", &m_refusesBinaries,
                    Text::tr("Turn down the program's cached binaries, so that it builds from source")},
                {"--chrome-trace", &m_chromeTrace, Text::tr("Write the timeline to this file, for Perfetto")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_CHECK(checkTimelineOutput());
        return m_output ? record(console) : show(console);
    }

private:
    Result<> checkTimelineOutput() const
    {
        std::vector<Path> inputs = m_shared.namedFiles();
        inputs.insert(inputs.end(), m_words.begin(), m_words.end());
        return m_chromeTrace ? documents::checkOutput(*m_chromeTrace, documents::OutputKind::ChromeTrace, inputs)
                             : Result<>();
    }

    Result<> saveTimeline(const kernels::Capture& capture, const Task& task) const
    {
        // Again, as the program or the capture may have made a file of that name since.
        KS_CHECK(checkTimelineOutput());
        return m_chromeTrace ? kernels::saveChromeTrace(capture, *m_chromeTrace, task) : Result<>();
    }

    Result<runtime::LayerOrders> orders() const
    {
        runtime::LayerOrders orders{.refusesBinaries = m_refusesBinaries};
        if (m_budget && !(*m_budget >= 0 && *m_budget <= 1e9)) { // NOLINT(readability-simplify-boolean-expr): NaN
            return fail(
                ErrorKind::Usage, Text::tr("%1 takes a number from 0 to %2", Text::of("--budget"), 1'000'000'000));
        }
        if (m_budget || m_timesOnly) {
            orders.budgetBytes = m_timesOnly ? 0 : static_cast<std::uint64_t>(*m_budget * os::mebibyte);
        }
        for (const std::string& text : m_chosen) {
            KS_SET(orders.chosen.emplace_back(), kernels::parseLaunchChoice(text));
        }
        return orders;
    }

    /// Standard output is the program's alone.
    Result<Answer> record(Console& console) const
    {
        kernels::RecordingOrder order{*m_output, m_words};
        KS_SET(order.orders, orders());
        KS_SET(order.overrides, m_shared.overrides());
        KS_TRY(capture, kernels::recordProgram(order, console.task()));
        if (const auto saved = saveTimeline(capture, {}); !saved) {
            capture.problems.push_back(asProblem(saved.error()));
        }
        if (!capture.processes.empty()) {
            capture.problems.push_back({Severity::Note,
                Text::tr("builds: %1; launches: %2, of which saved: %3. See them with: kernelscope-cli capture %4",
                    capture.builds.size(), capture.launches.size(), capture.saved.size(), *m_output)});
        }
        console.warn(capture.problems);
        return static_cast<Answer>(capture.manifest.end->status);
    }

    Result<Answer> show(Console& console) const
    {
        const bool recordingFlags =
            !m_chosen.empty() || m_budget || m_timesOnly || m_refusesBinaries || !m_shared.namedFiles().empty();
        if (recordingFlags || m_words.size() > 1
            || (documents::documentKindOf(m_words.front()) != documents::DocumentKind::Capture
                && !os::isFolder(m_words.front()))) {
            return fail(
                ErrorKind::Usage, Text::tr("name a capture to show, or record one with: capture -o DIR -- PROGRAM..."));
        }
        KS_TRY(opened, kernels::openCapture(m_words.front(), console.task()));
        const auto capture = std::make_shared<const kernels::Capture>(std::move(opened));
        KS_CHECK(saveTimeline(*capture, console.task()));
        if (console.wantsJson()) {
            console.json(kernels::toJson(*capture));
        } else {
            KS_CHECK(console.show(kernels::captureReport(capture)));
        }
        return Answer::Yes;
    }

    std::vector<std::string> m_words;
    std::optional<std::string> m_output;
    std::vector<std::string> m_chosen;
    std::optional<double> m_budget;
    bool m_timesOnly = false;
    bool m_refusesBinaries = false;
    std::optional<std::string> m_chromeTrace;
    KernelOptions m_shared;
};

} // namespace

CommandPtr captureCommand()
{
    return std::make_unique<CaptureCommand>();
}

} // namespace ks::cli
