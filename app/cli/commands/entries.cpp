#include "app/cli/shared_options.h"
#include "core/cache/descriptor_json.h"
#include "core/report/entry_report.h"
#include "core/workspace/entry_source.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Entries : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"PATH", &m_paths, Text::tr("Packs, folders, models or descriptor files"), true}, m_as.option()};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(as, m_as.kind());
        EntryList all;
        for (const std::string& path : m_paths) {
            KS_TRY(list, readEntries(path, as, console.task()));
            if (list.entries.empty() && !list.problems.empty() && !isFolder(path)) {
                return badInput(list.problems.front().message, list.problems.front().place);
            }
            std::ranges::move(list.entries, std::back_inserter(all.entries));
            std::ranges::move(list.problems, std::back_inserter(all.problems));
        }
        if (!console.wantsJson()) {
            KS_CHECK(console.show(entryReport(std::move(all))));
            return Answer::Yes;
        }
        for (const Entry& entry : all.entries) {
            console.write(oneLine(toJson(entry)) + "\n");
        }
        console.warn(all.problems);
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
