#include "core/caches/importers/cann_importer.h"

#include "core/base/strings.h"
#include "core/caches/importers/cann/cann_log.h"
#include "core/profiles/logs/log_header.h"

namespace ks::caches {
namespace {

class CannImporter : public LogImporter {
public:
    Text name() const override { return Text::tr("a CANN log"); }
    const CacheType& cache() const override { return ascendClCache(); }
    bool occursIn(std::string_view text) const override
    {
        return contains(text, "] ASCENDCL(") || profiles::findLogHeader(text);
    }

    std::unique_ptr<LogReader> makeReader(TraceBuilder& builder) const override
    {
        return std::make_unique<CannLog>(builder);
    }

    bool isWrapped(std::string_view /*line*/, std::string_view next) const override
    {
        return contains(next, "[TensorDesc]");
    }
};

} // namespace

const Importer& cannImporter()
{
    static const CannImporter importer;
    return importer;
}

const CacheType& ascendClCache()
{
    static const CacheType type{
        .name = "aclop",
        .evidence = present::Evidence::Recorded,
        .rules = RuleSet::AscendCl,
        .defaultCapacity = 20'000,
        .capacitySetting = "max_opqueue_num",
        .loadsThroughAtc = true,
    };
    return type;
}

} // namespace ks::caches
