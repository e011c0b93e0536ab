#include "core/caches/importers/toy_importer.h"

#include "core/caches/importers/log_importer.h"
#include "core/descriptor/shorthand.h"

namespace ks::caches {
namespace {

constexpr std::string_view toyMarker = "toyjit: ";

const CacheType& toyCache()
{
    static const CacheType type{
        .evidence = present::Evidence::Recorded,
        .rules = RuleSet::Exact,
        .defaultCapacity = 1,
        .capacitySetting = "TOYJIT_CACHE_SIZE",
        .howToRecord = Text::tr("this toyjit log has no look-ups. Record it with TOYJIT_LOG=2."),
    };
    return type;
}

class ToyLog final : public LogReader {
public:
    explicit ToyLog(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    void beginFile(std::string_view /*head*/) override { m_sawRequest = false; }
    bool sawRequest() const override { return m_sawRequest; }

    bool wants(LogLines lines) const override
    {
        return std::ranges::any_of(lines, [](const auto& line) { return line.text.starts_with(toyMarker); });
    }

    Result<> take(LogLines lines) override
    {
        for (const text::TextStream::Line& line : lines) {
            if (line.text.starts_with("toyjit: hit ")) {
                KS_CHECK(takeLookup(line, Event::Recorded::Hit));
            } else if (line.text.starts_with("toyjit: miss ")) {
                KS_CHECK(takeLookup(line, Event::Recorded::Compiled));
            }
        }
        return {};
    }

private:
    Result<> takeLookup(const text::TextStream::Line& line, Event::Recorded outcome)
    {
        const auto call = descriptor::parseShorthand(line.text.substr(line.text.find(' ', toyMarker.size()) + 1));
        if (!call) {
            m_builder.broken(call.error(), line.number);
            return {};
        }
        m_sawRequest = true;
        return m_builder.add(
            {.descriptor = m_builder.intern(*call), .cache = m_builder.sharedCache(toyCache()), .recorded = outcome},
            line.number);
    }

    TraceBuilder& m_builder;
    bool m_sawRequest = false;
};

class ToyImporter : public LogImporter {
public:
    Text name() const override { return Text::tr("a toyjit log"); }
    const CacheType& cache() const override { return toyCache(); }
    bool occursIn(std::string_view text) const override { return text.find(toyMarker) != std::string_view::npos; }

    std::unique_ptr<LogReader> makeReader(TraceBuilder& builder) const override
    {
        return std::make_unique<ToyLog>(builder);
    }
};

} // namespace

const Importer& toyImporter()
{
    static const ToyImporter importer;
    return importer;
}

} // namespace ks::caches
