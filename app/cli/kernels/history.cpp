#include "core/kernels/measure/history.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"

namespace ks::cli {
namespace {

class History : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"LAUNCH", &m_launch, Text::tr("A launch file of the kernel"), true}, m_shared.workspaceOption()};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(result, kernels::readHistory({m_launch, std::move(overrides.edits)}, console.task()));
        console.warn(result.problems);
        KS_CHECK(printResult(console, result, 2));
        return Answer::Yes;
    }

private:
    Path m_launch;
    KernelOptions m_shared;
};

} // namespace

CommandPtr historyCommand()
{
    return std::make_unique<History>();
}

} // namespace ks::cli
