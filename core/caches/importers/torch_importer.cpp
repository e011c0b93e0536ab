#include "core/caches/importers/torch_importer.h"

#include "core/caches/importers/torch/torch_log.h"
#include "core/caches/importers/torch/torch_trace.h"

namespace ks::caches {
namespace {

const CacheType& dynamoCache()
{
    static const CacheType type{
        .evidence = present::Evidence::Recorded,
        .howToRecord = Text::tr(
            "this has no whole message of torch.compile's. Record it with TORCH_TRACE=DIR, or TORCH_LOGS=recompiles."),
    };
    return type;
}

class TorchTraceImporter : public Importer {
public:
    Text name() const override { return Text::tr("a torch.compile trace"); }
    const CacheType& cache() const override { return dynamoCache(); }

    Recognition recognise(std::string_view head) const override
    {
        return looksLikeTorchTrace(head) ? Recognition::Surely : Recognition::No;
    }

    Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const override
    {
        return readTorchTrace(stream, builder, task);
    }
};

class TorchLogImporter : public LogImporter {
public:
    Text name() const override { return Text::tr("a log of its recompiles"); }
    const CacheType& cache() const override { return dynamoCache(); }
    bool occursIn(std::string_view text) const override { return holdsTorchMessage(text); }
    std::unique_ptr<LogReader> makeReader(TraceBuilder& builder) const override { return makeTorchLogReader(builder); }
};

} // namespace

const Importer& torchTraceImporter()
{
    static const TorchTraceImporter importer;
    return importer;
}

const Importer& torchLogImporter()
{
    static const TorchLogImporter importer;
    return importer;
}

} // namespace ks::caches
