#include "core/caches/importers/log_importer.h"

#include "core/caches/importers/wrapped_lines.h"
#include "core/present/report.h"

namespace ks::caches {
namespace {

Text unknownTextMessage()
{
    std::vector<Text> names;
    std::ranges::transform(importers(), std::back_inserter(names), &Importer::name);
    return Text::tr("this is not %1, a pack or a model", present::phrases(names));
}

/// One reader for each log importer, for as long as a trace is being read.
class LogReaders {
public:
    explicit LogReaders(TraceBuilder& builder)
        : m_builder(builder)
    {
        for (const LogImporter* importer : logImporters()) {
            m_libraries.push_back({.importer = importer, .reader = importer->makeReader(builder)});
        }
    }

    Result<> read(text::TextStream& stream, const Task& task)
    {
        for (Library& library : m_libraries) {
            library.reader->beginFile(stream.head());
            library.isInFile = false;
        }
        KS_CHECK(takeAll(stream, task));
        if (m_builder.eventCount() == 0) {
            // Damage, or a line that cannot be read, says more than advice on how to record does.
            KS_CHECK(m_builder.endFile(stream.damage()));
        }
        return requireRequests();
    }

private:
    struct Library {
        const LogImporter* importer = nullptr;
        std::unique_ptr<LogReader> reader;
        bool isInFile = false;
    };

    Result<> takeAll(text::TextStream& stream, const Task& task)
    {
        if (const auto width = wrapWidthOf(stream.head())) {
            m_builder.note(Severity::Warning,
                Text::tr(
                    "a terminal wrapped these lines at %1 columns, and they are joined again. To be safe, send the "
                    "program's output straight to a file.",
                    *width));
            return forEachUnwrappedLine(
                stream, *width, task, [this](const text::TextStream::Line& line) { return take({&line, 1}); });
        }
        while (true) {
            KS_TRY(lines, stream.nextLines(task));
            if (lines.empty()) {
                return {};
            }
            KS_CHECK(take(lines));
        }
    }

    Result<> take(LogLines lines)
    {
        m_wanting.clear();
        for (Library& library : m_libraries) {
            if (library.reader->wants(lines)) {
                library.isInFile = true;
                m_wanting.push_back(library.reader.get());
            }
        }
        if (m_wanting.size() == 1) {
            return m_wanting.front()->take(lines);
        }
        // Where the lines of several libraries mix, the readers take turns, so that events keep the log's order.
        for (std::size_t index = 0; index < lines.size(); ++index) {
            for (LogReader* reader : m_wanting) {
                KS_CHECK(reader->take(lines.subspan(index, 1)));
            }
        }
        return {};
    }

    Result<> requireRequests() const
    {
        Error advice{.message = unknownTextMessage()};
        for (const Library& library : m_libraries) {
            if (library.reader->sawRequest()) {
                return {};
            }
            if (library.isInFile) {
                advice =
                    library.reader->whyNoRequest().value_or(Error{.message = library.importer->cache().howToRecord});
            }
        }
        advice.location = m_builder.locationAt(0);
        return Failure(std::move(advice));
    }

    TraceBuilder& m_builder;
    std::vector<Library> m_libraries;
    /// Scratch space of `take`.
    std::vector<LogReader*> m_wanting;
};

std::vector<const LogImporter*> findLogImporters()
{
    std::vector<const LogImporter*> found;
    for (const Importer* importer : importers()) {
        if (const auto* ofLogs = dynamic_cast<const LogImporter*>(importer)) {
            found.push_back(ofLogs);
        }
    }
    return found;
}

} // namespace

Recognition LogImporter::recognise(std::string_view head) const
{
    return occursIn(head) ? Recognition::Surely : Recognition::No;
}

Result<> LogImporter::read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const
{
    return readLog(stream, builder, task);
}

const std::vector<const LogImporter*>& logImporters()
{
    static const std::vector<const LogImporter*> all = findLogImporters();
    return all;
}

Result<> readLog(text::TextStream& stream, TraceBuilder& builder, const Task& task)
{
    return builder.kept<LogReaders>().read(stream, task);
}

} // namespace ks::caches
