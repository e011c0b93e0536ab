#include "app/cli/caches/cache_options.h"
#include "core/caches/explain/explanation_report.h"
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
            {{"TRACE", &m_traces, Text::tr("Logs, profiles, descriptor lists, models or folders; - is standard input"),
                 true},
                {"--each", &m_each, Text::tr("The outcome of each request")},
                {"--suggest", &m_suggest,
                    Text::tr("Write entries that serve every request: .jsonl, or .json for atc --singleop")},
                {"--max-misses", &m_maxMisses, Text::tr("Exit with 1 if there are more")},
                {"--max-new-misses", &m_maxNewMisses, Text::tr("Exit with 1 if more are new since the baseline")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(question, m_cache.question(m_traces));
        if (m_maxMisses.value_or(0) < 0 || m_maxNewMisses.value_or(0) < 0
            || (m_maxNewMisses && question.baseline.empty())) {
            return fail(ErrorKind::Usage,
                Text::tr("a limit of misses is a number from 0, and --max-new-misses needs --baseline"));
        }
        question.options.offerRanges = m_suggest.has_value();
        if (m_suggest) {
            KS_CHECK(
                documents::checkOutput(*m_suggest, documents::OutputKind::Suggestions, caches::inputsOf(question)));
        }
        KS_TRY(study, caches::studyCache(question, {}, console.task()));
        std::optional<caches::SuggestionExport> exported;
        if (m_suggest) {
            KS_SET(exported, caches::saveSuggestions(study, *m_suggest, console.task()));
            console.warn(exported->warnings);
        }
        KS_CHECK(show(console, study, exported));
        return yesIf(std::cmp_less_equal(study.explanation->replay.misses, m_maxMisses.value_or(INT64_MAX))
            && (!m_maxNewMisses || std::cmp_less_equal(study.baseline->freshMisses, *m_maxNewMisses)));
    }

private:
    Result<> show(Console& console, const caches::CacheStudy& study,
        const std::optional<caches::SuggestionExport>& exported) const
    {
        const caches::Explanation& explanation = *study.explanation;
        if (!console.wantsJson()) {
            present::Report report = caches::explanationReport(study.explanation, study.baseline);
            if (exported) {
                report.facts.push_back({Text::tr("Export"), caches::exportText(*exported, *m_suggest)});
            }
            if (m_each) {
                std::erase_if(report.tables, [](const present::Table& table) { return table.name != "requests"; });
            }
            return console.show(report, study.baseline ? 3 : 2);
        }
        if (!m_each) {
            text::JsonOut json = caches::toJson(explanation, study.baseline);
            if (exported) {
                json["export"] = caches::toJson(*exported);
            }
            console.json(json);
        }
        for (std::size_t index = 0; m_each && index < explanation.requests.size(); ++index) {
            console.write(text::oneLine(caches::requestJson(explanation, index)) + "\n");
        }
        console.warn(caches::problemsOf(explanation));
        return {};
    }

    std::vector<std::string> m_traces;
    bool m_each = false;
    std::optional<std::string> m_suggest;
    std::optional<std::int64_t> m_maxMisses;
    std::optional<std::int64_t> m_maxNewMisses;
    CacheOptions m_cache;
};

} // namespace

CommandPtr explainCommand()
{
    return std::make_unique<Explain>();
}

} // namespace ks::cli
