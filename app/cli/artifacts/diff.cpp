#include "core/artifacts/diff/diff.h"
#include "app/cli/artifacts/commands.h"
#include "app/cli/artifacts/format_option.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class DiffCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            {.name = "A",
                .target = &m_request.before,
                .help = Text::tr("A pack, folder, store or model"),
                .required = true},
            {.name = "B", .target = &m_request.after, .help = Text::tr("Another of the same kind"), .required = true},
            formatOption(&m_request.as),
        };
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(diff, artifacts::diff(m_request, console.task()));
        const auto result = std::make_shared<const artifacts::DiffResult>(std::move(diff));
        if (console.wantsJson()) {
            console.json(artifacts::toJson(*result));
        } else {
            KS_CHECK(console.show(artifacts::report(result)));
        }
        return yesIf(result->changes.empty());
    }

private:
    artifacts::DiffRequest m_request;
};

} // namespace

CommandPtr diffCommand()
{
    return std::make_unique<DiffCommand>();
}

} // namespace ks::cli
