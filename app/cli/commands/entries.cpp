#include "app/cli/shared_options.h"
#include "core/cache/descriptor_json.h"
#include "core/report/entry_report.h"
#include "core/workspace/trace_loader.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Entries : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"PATH", &m_paths, Text::tr("Any artifact or trace; - is standard input"), true}, m_as.option()};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(as, m_as.kind());
        KS_TRY(trace, loadTrace({.traces = {m_paths.begin(), m_paths.end()}, .as = as}, console.task()));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(entryReport(trace)));
            return Answer::Yes;
        }
        for (const EventId event : trace->described()) {
            console.write(oneLine(toJson(trace->entryAt(event))) + "\n");
        }
        console.warn(trace->problems);
        return Answer::Yes;
    }

private:
    std::vector<std::string> m_paths;
    KindOption m_as;
};

} // namespace

CommandPtr entriesCommand()
{
    return std::make_unique<Entries>();
}

} // namespace ks::cli
