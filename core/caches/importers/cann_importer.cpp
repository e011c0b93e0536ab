#include "core/caches/importers/cann_importer.h"

#include "core/caches/importers/cann/cann_log.h"

namespace ks::caches {
namespace {

class CannImporter : public LogImporter {
public:
    Text name() const override { return Text::tr("a CANN log"); }
    const CacheType& cache() const override { return ascendClCache(); }
    bool occursIn(std::string_view text) const override { return CannLog::occursIn(text); }

    std::unique_ptr<LogReader> makeReader(TraceBuilder& builder) const override
    {
        return std::make_unique<CannLog>(builder);
    }

    bool isWrapped(std::string_view /*line*/, std::string_view next) const override
    {
        return next.find("[TensorDesc]") != std::string_view::npos;
    }

    bool isFoundAmongLogs(const Path& file, std::string_view head) const override
    {
        // A plog at the default level has no line of AscendCL's, and is read so that the user learns what to set.
        return file.fileName().utf8().starts_with("plog-") || occursIn(head);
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
        .evidence = present::Evidence::Recorded,
        .rules = RuleSet::AscendCl,
        .defaultCapacity = 20'000,
        .capacitySetting = "max_opqueue_num",
        .loadsThroughAtc = true,
        .howToRecord =
            Text::tr("this CANN log has no single-operator calls or models. Record it with ASCEND_GLOBAL_LOG_LEVEL=1; "
                     "the default level has only errors, which hold no shapes."),
    };
    return type;
}

} // namespace ks::caches
