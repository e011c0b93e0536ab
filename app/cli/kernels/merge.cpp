#include "app/cli/command.h"
#include "core/kernels/tuning/shards.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Merge : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"FILE", &m_files, Text::tr("The results of tune --shard"), true},
            {"-o,--output", &m_output, Text::tr("The results file to write"), true}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(merged, kernels::mergeTunings({m_files.begin(), m_files.end()}, m_output));
        const auto tuning = std::make_shared<const kernels::Tuning>(std::move(merged));
        if (console.wantsJson()) {
            console.warn(tuning->problems);
            console.json(kernels::toJson(*tuning));
        } else {
            KS_CHECK(console.show(kernels::tuningReport(tuning), 0));
        }
        return yesIf(kernels::bestOf(*tuning) != nullptr);
    }

private:
    std::vector<std::string> m_files;
    std::string m_output;
};

} // namespace

CommandPtr mergeCommand()
{
    return std::make_unique<Merge>();
}

} // namespace ks::cli
