#include "app/cli/shared_options.h"
#include "core/artifacts/diff/diff_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class DiffCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"A", &m_before, Text::tr("A pack, folder, store or model"), true},
            {"B", &m_after, Text::tr("Another of the same kind"), true}, m_as.option()};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(as, m_as.kind());
        KS_TRY(diff, artifacts::diffPaths(m_before, m_after, as, console.task()));
        const Answer answer = yesIf(diff.changes.empty());
        if (console.wantsJson()) {
            console.json(artifacts::toJson(diff));
        } else {
            KS_CHECK(console.show(artifacts::diffReport(std::make_shared<artifacts::Diff>(std::move(diff)))));
        }
        return answer;
    }

private:
    std::string m_before;
    std::string m_after;
    KindOption m_as;
};

} // namespace

CommandPtr diffCommand()
{
    return std::make_unique<DiffCommand>();
}

} // namespace ks::cli
