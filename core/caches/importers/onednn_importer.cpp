#include "core/caches/importers/onednn_importer.h"

#include "core/caches/importers/onednn/onednn_log.h"

namespace ks::caches {
namespace {

constexpr std::uint64_t oneDnnCapacity = 1024;

class OneDnnImporter : public LogImporter {
public:
    Text name() const override { return Text::tr("a oneDNN log"); }
    const CacheType& cache() const override { return oneDnnPrimitiveCache(); }
    bool occursIn(std::string_view text) const override { return profiles::parseOneDnnLine(text).has_value(); }

    std::unique_ptr<LogReader> makeReader(TraceBuilder& builder) const override
    {
        return std::make_unique<OneDnnLog>(builder);
    }

    bool isWrapped(std::string_view line, std::string_view /*next*/) const override
    {
        const auto message = profiles::parseOneDnnLine(line);
        return message && message->kind == profiles::OneDnnLine::Kind::Broken;
    }
};

} // namespace

const Importer& oneDnnImporter()
{
    static const OneDnnImporter importer;
    return importer;
}

const CacheType& oneDnnPrimitiveCache()
{
    static const CacheType type{
        .evidence = present::Evidence::Recorded,
        .rules = RuleSet::Exact,
        .defaultCapacity = oneDnnCapacity,
        .needsVariable = true,
        .hasLevels = true,
        .howToRecord = Text::tr(
            "this oneDNN log has no create lines, so it says nothing about the cache. Record it with "
            "ONEDNN_VERBOSE=2 (DNNL_VERBOSE=2 before version 2.5), or ONEDNN_VERBOSE=profile_create from 3.2 on."),
    };
    return type;
}

const CacheType& oneDnnPartitionCache()
{
    static const CacheType type{
        .evidence = present::Evidence::Recorded,
        .rules = RuleSet::Exact,
        .defaultCapacity = oneDnnCapacity,
        .inner = &oneDnnPrimitiveCache(),
        .hasLevels = true,
    };
    return type;
}

} // namespace ks::caches
