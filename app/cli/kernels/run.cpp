#include "app/cli/shared_options.h"
#include "core/kernels/launch/plan_report.h"
#include "core/kernels/verify/run_report.h"
#include "core/kernels/verify/value_report.h"
#include "core/os/output_file.h"
#include "core/present/html_page.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class RunCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_launch, Text::tr("A launch file"), true},
            {"--save", &m_folder, Text::tr("Write NAME.npy for each buffer into this folder")},
            {"--report", &m_page, Text::tr("Write an HTML page with a heat map of each buffer")},
            {"--dry-run", &m_dryRun, Text::tr("Print the plan; this needs no device")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(planned, m_shared.plan(m_launch));
        if (m_dryRun) {
            return showPlan(console, std::move(planned));
        }
        if (m_page) {
            KS_CHECK(documents::checkOutput(*m_page, documents::OutputKind::Page, m_shared.inputsWith(m_launch)));
        }
        if (m_folder) {
            KS_CHECK(kernels::filesForBuffers(planned, *m_folder));
        }
        const bool showsValues = m_page || console.wantsChosenTable();
        KS_TRY(session, kernels::DeviceSession::open(device, console.task()));
        auto outcome = kernels::runLaunch(session, std::move(planned),
            m_folder          ? kernels::wholeBuffers
                : showsValues ? kernels::shownBytesOfBuffer
                              : 0);
        showDiagnostics(console, session.diagnostics());
        KS_TRY(ran, std::move(outcome));
        KS_TRY(written, m_folder ? kernels::saveBuffers(ran, *m_folder) : std::vector<Path>());
        kernels::keepShownPart(ran);
        const auto result = std::make_shared<const kernels::RunResult>(std::move(ran));
        present::Report report = kernels::runReport(result);
        if (showsValues) {
            kernels::addValues(report, result, present::pageMapSide);
        }
        if (m_page) {
            KS_CHECK(os::saveFile(*m_page, present::htmlPage({{m_launch, report}}, console.homePaths())));
            written.emplace_back(*m_page);
        }
        if (console.wantsJson()) {
            text::JsonOut json = kernels::toJson(*result);
            json["written"] = written;
            console.json(json);
        } else {
            KS_CHECK(show(console, std::move(report), result->ran));
        }
        return yesIf(result->passed());
    }

private:
    static Result<Answer> showPlan(Console& console, kernels::PlannedLaunch planned)
    {
        const auto launch = std::make_shared<const kernels::PlannedLaunch>(std::move(planned));
        const present::Report report = kernels::planReport(launch);
        if (console.wantsJson()) {
            console.warn(report.problems);
            console.json(kernels::planJson(launch->plan));
        } else {
            KS_CHECK(console.show(report));
        }
        return Answer::Yes;
    }

    static Result<> show(Console& console, present::Report report, const runtime::Ran& ran)
    {
        // The table of buffers says the same.
        report.problems.clear();
        if (ran.outputCut) {
            report.problems.push_back({Severity::Note, Text::tr("the kernel's output is cut at 1 MiB")});
        }
        if (!console.wantsCsv()) {
            console.write(
                text::printableLines(ran.output) + (ran.output.empty() || ran.output.ends_with('\n') ? "" : "\n"));
        }
        return console.show(report);
    }

    std::string m_launch;
    std::optional<std::string> m_folder;
    std::optional<std::string> m_page;
    bool m_dryRun = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr runCommand()
{
    return std::make_unique<RunCommand>();
}

} // namespace ks::cli
