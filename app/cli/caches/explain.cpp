#include "app/cli/caches/cache_options.h"
#include "app/cli/caches/commands.h"
#include "core/caches/fixes/suggestion_export.h"
#include "core/documents/output_guard.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Explain : public Command {
public:
    std::vector<Option> options() override
    {
        return m_cache.after(
            {{"TRACE", &m_traces,
                 Text::tr("Logs, traces, profiles, descriptor lists, models, captures or folders; - is standard input"),
                 true},
                {"--each", &m_each, Text::tr("The outcome of each request")},
                {"--suggest", Output{&m_suggest},
                    Text::tr("Write entries that serve every request: .jsonl, or .json for atc --singleop")},
                {"--max-misses", Count{&m_maxMisses}, Text::tr("Exit with 1 if there are more")},
                {"--max-new-misses", Count{&m_maxNewMisses},
                    Text::tr("Exit with 1 if more are new since the baseline")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(request, m_cache.request(m_traces));
        if (m_maxNewMisses && request.baseline.empty()) {
            return fail(ErrorKind::Usage, Text::tr("--max-new-misses needs --baseline"));
        }
        if (m_suggest) {
            request.options.offerRanges = true;
            KS_CHECK(documents::checkOutput(*m_suggest, documents::OutputKind::Suggestions, caches::inputsOf(request)));
        }
        // Only a replay has these tables.
        request.needsReplay =
            console.wantsTable("entries") || console.wantsTable("ranges") || console.wantsTable("capacities");
        KS_TRY(result, caches::explain(request, console.task()));
        std::optional<caches::SuggestionExport> exported;
        if (m_suggest) {
            KS_SET(
                exported, caches::saveSuggestions(std::get<caches::ReplayResult>(result), *m_suggest, console.task()));
            console.warn(exported->warnings);
        }

        if (console.wantsJson()) {
            printJson(console, result, exported);
        } else {
            KS_CHECK(printReport(console, result, exported));
        }
        return yesIf(caches::missesOf(result) <= m_maxMisses.value_or(UINT64_MAX)
            && caches::newMissesOf(result) <= m_maxNewMisses.value_or(UINT64_MAX));
    }

    std::map<std::string, std::string> tableAliases() const override { return {{"cures", caches::fixTableName}}; }

private:
    Result<> printReport(Console& console, const caches::ExplainResult& result,
        const std::optional<caches::SuggestionExport>& exported) const
    {
        present::Report report = caches::report(result);
        if (exported) {
            report.facts.push_back({Text::tr("Export"), caches::exportText(*exported, *m_suggest)});
        }
        if (m_each) {
            std::erase_if(
                report.tables, [](const present::Table& table) { return table.name != caches::requestTableName; });
            return console.show(report);
        }
        return console.show(report, present::tablesBefore(report, caches::requestTableName));
    }

    void printJson(Console& console, const caches::ExplainResult& result,
        const std::optional<caches::SuggestionExport>& exported) const
    {
        if (m_each) {
            caches::forEachRequestJson(
                result, [&](const text::JsonOut& line) { console.write(text::oneLine(line) + "\n"); });
        } else {
            text::JsonOut json = caches::toJson(result);
            if (exported) {
                json["export"] = caches::toJson(*exported);
            }
            console.json(json);
        }
        console.warn(caches::problemsOf(result));
    }

    std::vector<Path> m_traces;
    bool m_each = false;
    std::optional<Path> m_suggest;
    std::optional<std::uint64_t> m_maxMisses;
    std::optional<std::uint64_t> m_maxNewMisses;
    CacheOptions m_cache;
};

} // namespace

CommandPtr explainCommand()
{
    return std::make_unique<Explain>();
}

} // namespace ks::cli
