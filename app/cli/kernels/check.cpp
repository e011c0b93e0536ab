#include "app/cli/shared_options.h"
#include "core/kernels/verify/check_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Check : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after(
            {{"LAUNCH", &m_launch, Text::tr("A launch file. It runs on Oclgrind, whatever the device"), true},
                {"--quick", &m_quick, Text::tr("Run only the first and the last work-group")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(planned, m_shared.plan(m_launch));
        KS_TRY(result,
            kernels::checkLaunch(planned,
                m_quick ? kernels::CheckExtent::FirstAndLastGroup : kernels::CheckExtent::Whole, device,
                console.task()));
        if (console.wantsJson()) {
            console.json(kernels::toJson(result));
        } else {
            KS_CHECK(console.show(kernels::checkReport(result)));
        }
        return yesIf(result.findings.empty());
    }

private:
    std::string m_launch;
    bool m_quick = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr checkCommand()
{
    return std::make_unique<Check>();
}

} // namespace ks::cli
