#include "app/cli/artifacts/commands.h"
#include "app/cli/artifacts/format_option.h"
#include "core/documents/diff_job.h"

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
                .help = Text::tr("A pack, folder, store, model, saved profile, capture or ArmCL tuner file"),
                .required = true},
            {.name = "B", .target = &m_request.after, .help = Text::tr("Another of the same kind"), .required = true},
            formatOption(&m_request.as),
        };
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(diff, documents::diffDocuments(m_request, console.task()));
        if (console.wantsJson()) {
            console.json(documents::toJson(diff));
        } else {
            KS_CHECK(
                console.show(documents::report(diff), std::holds_alternative<kernels::CaptureDiff>(diff.of) ? 2 : 1));
        }
        return yesIf(!diff.differs());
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
