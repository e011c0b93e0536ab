#include "core/artifacts/extract.h"
#include "app/cli/artifacts/commands.h"
#include "app/cli/artifacts/format_option.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class ExtractCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            {.name = "FILE",
                .target = &m_request.file,
                .help = Text::tr("A store, a model or a pack"),
                .required = true},
            {"NAME", &m_request.names, Text::tr("NAME, VENDOR/NAME or #NUMBER. Default: everything")},
            {.name = "-o,--output",
                .target = Output{&m_request.folder},
                .help = Text::tr("The folder to write into"),
                .required = true},
            formatOption(&m_request.as),
        };
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(result, artifacts::extract(m_request, console.task()));
        if (console.wantsJson()) {
            console.json(artifacts::toJson(result));
        } else {
            for (const Path& path : result.written) {
                console.line(Text::of(path));
            }
        }
        console.warn(result.problems);
        return Answer::Yes;
    }

private:
    artifacts::ExtractRequest m_request;
};

} // namespace

CommandPtr extractCommand()
{
    return std::make_unique<ExtractCommand>();
}

} // namespace ks::cli
