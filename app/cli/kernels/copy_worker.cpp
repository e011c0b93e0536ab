#include "core/kernels/device/copy_worker.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"

namespace ks::cli {
namespace {

class CopyWorker : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"HOST", &m_request.host, Text::tr("As --remote takes it"), true}};
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(result, kernels::copyWorker(m_request, console.task()));
        KS_CHECK(printResult(console, result));
        return Answer::Yes;
    }

private:
    kernels::CopyWorkerRequest m_request;
};

} // namespace

CommandPtr copyWorkerCommand()
{
    return std::make_unique<CopyWorker>();
}

} // namespace ks::cli
