#include "app/cli/caches/cache_options.h"
#include "core/caches/importers/entry_source.h"
#include "core/caches/match/comparison_report.h"
#include "core/caches/match/matcher.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

Result<descriptor::Descriptor> readSide(const Text& side, const std::string& operand, const Task& task)
{
    return caches::readDescriptor(operand, task).map_error([&](Error error) {
        if (error.location.path.empty()) {
            error.message = Text::tr("%1: %2", side, error.message);
        }
        return error;
    });
}

class Compare : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"ENTRY", &m_entry,
                    Text::tr("What the cache holds: a file, FILE#N, FILE#NAME, or text such as Add(f16[1..128,64])")},
            {"REQUEST", &m_request, Text::tr("What is asked for, in the same forms")},
            {"--pairs", &m_pairs, Text::tr("Compare the entry and the request of each line of this file")},
            m_rules.option()};
    }

    Result<Answer> run(Console& console) override
    {
        if (m_pairs ? m_entry.has_value() : !m_request) {
            return fail(ErrorKind::Usage, Text::tr("give ENTRY and REQUEST, or else --pairs FILE"));
        }
        KS_TRY(chosen, m_rules.rules());
        if (m_pairs) {
            return comparePairs(console, chosen.value_or(caches::RuleSet::Ge));
        }
        KS_TRY(entry, readSide(Text::tr("entry"), *m_entry, console.task()));
        KS_TRY(request, readSide(Text::tr("request"), *m_request, console.task()));
        const caches::RuleSet rules = chosen.value_or(
            caches::isFromAscendClText(entry) || caches::isFromAscendClText(request) ? caches::RuleSet::AscendCl
                                                                                     : caches::RuleSet::Ge);
        if (const auto warning = caches::whyUndecided(entry, request, rules)) {
            return badInput(*warning);
        }
        if (console.wantsJson()) {
            console.json(caches::comparisonJson(entry, request, rules));
        } else {
            KS_CHECK(console.show(caches::comparisonReport(entry, request, rules)));
        }
        return yesIf(caches::compare(rules, entry, request).matches());
    }

private:
    Result<Answer> comparePairs(Console& console, caches::RuleSet rules) const
    {
        KS_TRY(pairs, caches::readPairFile(*m_pairs, console.task()));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(caches::pairsReport(std::move(pairs), rules)));
            return Answer::Yes;
        }
        for (const caches::PairLine& pair : pairs) {
            console.json(caches::comparisonJson(pair.entry, pair.request, rules));
        }
        return Answer::Yes;
    }

    std::optional<std::string> m_entry;
    std::optional<std::string> m_request;
    std::optional<std::string> m_pairs;
    RulesOption m_rules;
};

} // namespace

CommandPtr compareCommand()
{
    return std::make_unique<Compare>();
}

} // namespace ks::cli
