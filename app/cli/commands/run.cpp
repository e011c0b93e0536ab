#include "app/cli/shared_options.h"
#include "core/platform/text_codec.h"
#include "core/report/launch_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class RunCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_launch, Text::tr("A launch file"), true},
            {"--save", &m_folder, Text::tr("Write NAME.npy for each buffer into this folder")},
            {"--dry-run", &m_dryRun, Text::tr("Print the plan; this needs no device")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(planned, m_shared.plan(m_launch));
        if (m_dryRun) {
            return showPlan(console, planned.plan);
        }
        KS_TRY(session, DeviceSession::open(device, console.task()));
        auto outcome = runLaunch(session, std::move(planned), m_folder ? wholeBuffers : 0);
        showDiagnostics(console, session);
        KS_TRY(ran, std::move(outcome));
        const auto result = std::make_shared<const RunResult>(std::move(ran));
        KS_TRY(written, m_folder ? saveBuffers(*result, *m_folder) : std::vector<Path>());
        if (console.wantsJson()) {
            JsonOut json = toJson(*result);
            json["written"] = written;
            console.json(json);
        } else {
            KS_CHECK(show(console, result));
        }
        return yesIf(result->passed());
    }

private:
    static Result<Answer> showPlan(Console& console, const Plan& plan)
    {
        if (console.wantsJson()) {
            console.json(planJson(plan));
        } else {
            KS_CHECK(console.show(planReport(plan.buffers, plan.dispatches)));
        }
        return Answer::Yes;
    }

    static Result<> show(Console& console, const std::shared_ptr<const RunResult>& result)
    {
        Report report = runReport(result);
        // The table of buffers says the same.
        report.problems.clear();
        if (result->ran.outputCut) {
            report.problems.push_back({Severity::Note, Text::tr("the kernel's output is cut at 1 MiB")});
        }
        const std::string& printed = result->ran.output;
        console.write(printableLines(printed) + (printed.empty() || printed.ends_with('\n') ? "" : "\n"));
        return console.show(report);
    }

    std::string m_launch;
    std::optional<std::string> m_folder;
    bool m_dryRun = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr runCommand()
{
    return std::make_unique<RunCommand>();
}

} // namespace ks::cli
