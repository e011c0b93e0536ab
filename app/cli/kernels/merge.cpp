#include "core/kernels/tuning/merge.h"
#include "app/cli/command.h"
#include "app/cli/kernels/commands.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Merge : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"FILE", &m_request.files, Text::tr("The results of tune --shard"), true},
            {"-o,--output", Output{&m_request.output}, Text::tr("The results file to write"), true}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(merged, kernels::merge(m_request, console.task()));
        const auto tuning = std::make_shared<const kernels::Tuning>(std::move(merged));
        if (console.wantsJson()) {
            console.warn(tuning->problems);
            console.json(kernels::toJson(*tuning));
        } else {
            KS_CHECK(console.show(kernels::report(tuning), 0));
        }
        return yesIf(kernels::bestOf(*tuning) != nullptr);
    }

private:
    kernels::MergeRequest m_request;
};

} // namespace

CommandPtr mergeCommand()
{
    return std::make_unique<Merge>();
}

} // namespace ks::cli
