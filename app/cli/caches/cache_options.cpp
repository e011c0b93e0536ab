#include "app/cli/caches/cache_options.h"

#include "core/base/strings.h"
#include "core/caches/fixes/padding/padded_pool.h"

namespace ks::cli {

Option RulesOption::option()
{
    return {
        "--rules", &m_name, Text::tr("ge, acl or exact. Default: exact for oneDNN logs, acl for CANN logs, else ge")};
}

Result<std::optional<caches::RuleSet>> RulesOption::rules() const
{
    const auto rules = m_name ? caches::ruleSetNamed(*m_name) : std::nullopt;
    if (m_name && !rules) {
        return fail(ErrorKind::Usage, Text::tr("--rules takes ge, acl or exact, not %1", *m_name));
    }
    return rules;
}

std::vector<Option> CacheOptions::after(std::vector<Option> own)
{
    own.insert(own.end(),
        {{"--entries", &m_entries, Text::tr("What the cache holds at the start: any artifact or entry list")},
            {"--frozen", &m_flags.frozen, Text::tr("A miss adds nothing, as with precompiled operators")},
            m_rules.option(),
            {"--capacity", &m_capacity,
                Text::tr("An LRU in which a hit refreshes. Default: the source's own, else unlimited")},
            {"--partition-capacity", &m_partitionCapacity,
                Text::tr("The same, for oneDNN's cache of graph partitions")},
            {"--aging", &m_aging, Text::tr("GE's policy, applied after each request: lru:INTERVAL or lru-k:K:DEPTH")},
            {"--simulate", &m_flags.simulate, Text::tr("What if: ignore the outcomes that the log recorded")},
            {"--with-ranges", &m_flags.withRanges, Text::tr("What if: the suggested entries are compiled beforehand")},
            {"--pad", &m_padding,
                Text::tr("What if: the program's input sizes are rounded up to multiples of this, or to pow2")},
            {"--pad-size", &m_flags.padSizes,
                Text::tr("The size that --pad rounds up, as the answer names it. Default: all")},
            {"--baseline", &m_baseline, Text::tr("An earlier run; shows which misses are new")}});
    return own;
}

Result<caches::CacheQuestion> CacheOptions::question(const std::vector<std::string>& traces) const
{
    caches::CacheQuestion question{
        {traces.begin(), traces.end()}, {m_entries.begin(), m_entries.end()}, m_baseline, m_flags};
    caches::ExplainOptions& options = question.options;
    KS_SET(options.rules, m_rules.rules());
    if (m_capacity.value_or(0) < 0) {
        return fail(ErrorKind::Usage, Text::tr("--capacity takes a number from 0"));
    }
    if (m_partitionCapacity.value_or(0) < 0) {
        return fail(ErrorKind::Usage, Text::tr("--partition-capacity takes a number from 0"));
    }
    if (!options.padSizes.empty() && !m_padding) {
        return fail(ErrorKind::Usage, Text::tr("--pad-size needs --pad"));
    }
    options.capacity = m_capacity;
    options.partitionCapacity = m_partitionCapacity;
    options.aging = m_aging ? caches::agingNamed(*m_aging) : std::nullopt;
    if (m_aging && (!options.aging || m_capacity)) {
        return fail(ErrorKind::Usage, Text::tr("--aging takes lru:INTERVAL or lru-k:K:DEPTH, in place of --capacity"));
    }
    if (m_padding) {
        const std::uint32_t bucket = parseNumber<std::uint32_t>(*m_padding).value_or(0);
        if (bucket == 0 && lowered(*m_padding) != "pow2") {
            return fail(ErrorKind::Usage, Text::tr("--pad takes a number from 1, or pow2"));
        }
        options.padding = bucket == 0 ? caches::powersOfTwo : bucket;
    }
    return question;
}

} // namespace ks::cli
