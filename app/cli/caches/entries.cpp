#include "app/cli/shared_options.h"
#include "core/caches/explain/entry_report.h"
#include "core/caches/importers/trace_loader.h"
#include "core/descriptor/descriptor_json.h"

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
        KS_TRY(trace, caches::loadTrace({.traces = {m_paths.begin(), m_paths.end()}, .as = as}, console.task()));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(caches::entryReport(trace)));
            return Answer::Yes;
        }
        for (const caches::EventId event : trace->described()) {
            console.write(text::oneLine(descriptor::toJson(trace->entryAt(event))) + "\n");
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
