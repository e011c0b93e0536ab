#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

using LogLines = std::span<const text::TextStream::Line>;

/// Picks one library's lines out of logs. It lasts across files, since a process may go on in the next one.
/// Lines come megabytes at a time, so that no event costs a virtual call.
class LogReader {
public:
    virtual ~LogReader() = default;

    virtual void beginFile(std::string_view head) = 0;
    /// Whether any of the lines is its library's. If not, it is not given them.
    virtual bool wants(LogLines lines) const = 0;
    virtual Result<> take(LogLines lines) = 0;
    /// Whether the current file had anything to explain.
    virtual bool sawRequest() const = 0;
    /// Why it had not, if the cache type's `howToRecord` would not help.
    virtual std::optional<Error> whyNoRequest() const { return std::nullopt; }
};

/// A recording whose lines stand anywhere among a program's own output, and among those of other libraries.
class LogImporter : public Importer {
public:
    /// Whether any of its lines is in the text.
    virtual bool occursIn(std::string_view text) const = 0;
    virtual std::unique_ptr<LogReader> makeReader(TraceBuilder& builder) const = 0;
    /// Whether `next` looks like the rest of `line`, which a terminal has wrapped.
    virtual bool isWrapped(std::string_view /*line*/, std::string_view /*next*/) const { return false; }

    Recognition recognise(std::string_view head) const final;
    Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const final;
};

/// Those of `importers()` that read logs.
const std::vector<const LogImporter*>& logImporters();

/// Reads a text with every log importer, since a library's first line may come after any amount of other output.
/// It fails with a list of what can be read if none finds a line.
Result<> readLog(text::TextStream& stream, TraceBuilder& builder, const Task& task);

} // namespace ks::caches
