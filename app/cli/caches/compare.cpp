#include "app/cli/caches/cache_options.h"
#include "app/cli/caches/commands.h"
#include "core/caches/match/compare_pairs.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Compare : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"ENTRY", &m_entry,
                    Text::tr("What the cache holds: a file, FILE#N, FILE#NAME, or text such as Add(f16[1..128,64])")},
            {"REQUEST", &m_request, Text::tr("What is asked for, in the same forms")},
            {"--pairs", &m_pairs, Text::tr("Compare the entry and the request of each line of this file")},
            rulesOption(&m_rules)};
    }

    Result<Answer> run(Console& console) override
    {
        if (m_pairs && !m_entry) {
            return comparePairs(console);
        }
        if (m_pairs || !m_entry || !m_request) {
            return fail(ErrorKind::Usage, Text::tr("give ENTRY and REQUEST, or else --pairs FILE"));
        }
        KS_TRY(
            result, caches::compare({.entry = {*m_entry}, .request = {*m_request}, .rules = m_rules}, console.task()));
        if (result.whyUndecided) {
            return badInput(*result.whyUndecided);
        }
        if (console.wantsJson()) {
            console.json(caches::toJson(result));
        } else {
            KS_CHECK(console.show(caches::report(result)));
        }
        return yesIf(result.comparison.matches());
    }

private:
    Result<Answer> comparePairs(Console& console) const
    {
        KS_TRY(result, caches::comparePairs({*m_pairs, m_rules}, console.task()));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(caches::report(result)));
            return Answer::Yes;
        }
        for (const caches::PairLine& pair : *result.pairs) {
            console.json(caches::toJson(result, pair));
        }
        return Answer::Yes;
    }

    std::optional<std::string> m_entry;
    std::optional<std::string> m_request;
    std::optional<Path> m_pairs;
    std::optional<caches::RuleSet> m_rules;
};

} // namespace

CommandPtr compareCommand()
{
    return std::make_unique<Compare>();
}

} // namespace ks::cli
