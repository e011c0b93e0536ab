#include "core/caches/explain/entries.h"
#include "app/cli/artifacts/format_option.h"
#include "app/cli/caches/commands.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Entries : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"PATH", &m_request.paths, Text::tr("Any artifact or trace; - is standard input"), true},
            formatOption(&m_request.as)};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(result, caches::listEntries(m_request, console.task()));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(caches::report(result)));
            return Answer::Yes;
        }
        for (const caches::EventId event : result.events) {
            console.write(text::oneLine(caches::toJson(result, event)) + "\n");
        }
        console.warn(result.trace->problems);
        return Answer::Yes;
    }

private:
    caches::EntriesRequest m_request;
};

} // namespace

CommandPtr entriesCommand()
{
    return std::make_unique<Entries>();
}

} // namespace ks::cli
