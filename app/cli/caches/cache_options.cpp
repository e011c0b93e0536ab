#include "app/cli/caches/cache_options.h"

#include "core/base/strings.h"
#include "core/caches/fixes/padding/padded_pool.h"

namespace ks::cli {

Option rulesOption(std::optional<caches::RuleSet>* rules)
{
    using enum caches::RuleSet;
    return {"--rules",
        oneOf<caches::RuleSet>(rules, {{"ge", Ge}, {"ascendcl", AscendCl}, {"acl", AscendCl}, {"exact", Exact}}),
        Text::tr("Default: exact for oneDNN logs, ascendcl for CANN logs, else ge. acl is an alias of ascendcl")};
}

Option onlyOption(std::optional<caches::SourcePart>* part)
{
    using enum caches::SourcePart;
    return {"--only", oneOf<caches::SourcePart>(part, {{"compiles", Compiles}, {"requests", Requests}}),
        Text::tr("Of a source with both: torch.compile's and Triton's compiles, or the other cache's requests")};
}

std::vector<Option> CacheOptions::after(std::vector<Option> own)
{
    caches::ExplainOptions& options = m_request.options;
    own.insert(own.end(),
        {{"--entries", &m_request.entries, Text::tr("What the cache holds at the start: any artifact or entry list")},
            {"--frozen", &options.frozen, Text::tr("A miss adds nothing, as with precompiled operators")},
            rulesOption(&options.rules),
            {"--capacity", Count{&options.capacity},
                Text::tr("An LRU in which a hit refreshes. Default: the source's own, else unlimited")},
            {"--policy",
                oneOf<caches::WhenFull>(&options.whenFull,
                    {{"lru", caches::WhenFull::Lru}, {"freeze", caches::WhenFull::Freeze},
                        {"lru-batch", caches::WhenFull::LruBatch}}),
                Text::tr("What a full cache does: drop one entry, take no more as under torch_npu, or drop 30. "
                         "Default: lru")},
            {"--partition-capacity", Count{&options.partitionCapacity},
                Text::tr("The capacity of oneDNN's cache of graph partitions")},
            {"--aging", &m_aging, Text::tr("GE's policy, applied after each request: lru:INTERVAL or lru-k:K:DEPTH")},
            {"--simulate", &options.simulate, Text::tr("What if: ignore the outcomes that the log recorded")},
            {"--with-ranges", &options.withRanges, Text::tr("What if: the suggested entries are compiled beforehand")},
            {"--pad", &m_padding,
                Text::tr("What if: the program's input sizes are rounded up to multiples of this, or to pow2")},
            {"--pad-size", &options.padSizes,
                Text::tr("The size that --pad rounds up, as the answer names it. Default: all")},
            {"--baseline", &m_request.baseline, Text::tr("An earlier run; shows which misses are new")},
            onlyOption(&m_request.part)});
    return own;
}

Result<caches::ExplainRequest> CacheOptions::request(const std::vector<Path>& traces) const
{
    caches::ExplainRequest request = m_request;
    request.traces = traces;
    caches::ExplainOptions& options = request.options;
    if (!options.padSizes.empty() && !m_padding) {
        return fail(ErrorKind::Usage, Text::tr("--pad-size needs --pad"));
    }
    if (options.whenFull != caches::WhenFull::Lru && !options.capacity) {
        return fail(ErrorKind::Usage, Text::tr("--policy needs --capacity"));
    }
    if (m_aging) {
        options.aging = caches::agingNamed(*m_aging);
        if (!options.aging || options.capacity) {
            return fail(
                ErrorKind::Usage, Text::tr("--aging takes lru:INTERVAL or lru-k:K:DEPTH, in place of --capacity"));
        }
    }
    if (m_padding) {
        const std::uint32_t bucket = parseNumber<std::uint32_t>(*m_padding).value_or(0);
        if (bucket == 0 && lowered(*m_padding) != "pow2") {
            return fail(ErrorKind::Usage, Text::tr("--pad takes a number from 1, or pow2"));
        }
        options.padding = bucket == 0 ? caches::powersOfTwo : bucket;
    }
    return request;
}

} // namespace ks::cli
