#pragma once

#include "core/caches/importers/log_importer.h"
#include "core/caches/importers/text_memo.h"
#include "core/profiles/onednn/onednn_line.h"
#include "core/profiles/onednn/process_tag.h"

namespace ks::caches {

/// Reads the verbose lines of oneDNN and MKL-DNN, wherever they stand among a program's own output. Each process has
/// its own caches, and may go on from one file in the next.
class OneDnnLog final : public LogReader {
public:
    explicit OneDnnLog(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    void beginFile(std::string_view head) override;
    bool wants(LogLines lines) const override;
    Result<> take(LogLines lines) override;
    bool sawRequest() const override { return m_file.sawRequest; }
    std::optional<Error> whyNoRequest() const override;

private:
    /// The process that prints under one tag, until another's header comes.
    struct Writer {
        Process process;
        /// Known to the trace only once it makes a request.
        std::uint32_t index = none;
        std::optional<CacheId> primitives;
        std::optional<CacheId> partitions;
        /// The file in which it last wrote.
        std::size_t file = 0;
        /// They are logged before the primitive that they are made in, but enter the cache after it.
        std::vector<std::pair<Event, std::uint64_t>> nested;
        /// The latest primitives, which a partition that follows may have created.
        std::deque<EventId> created;
    };

    struct FileState {
        /// There is no header to go by, and the numbers before the lines behave as ranks do.
        bool trustsRanks = false;
        bool sawRequest = false;
        /// Lines that `hotspots` reads.
        bool sawOtherWork = false;
        bool warnedOfMixing = false;
    };

    Writer& begin(const profiles::ProcessTag& tag, std::uint64_t line);
    Writer& writerOf(const profiles::ProcessTag& tag, std::uint64_t line);
    void takeHeader(const profiles::ProcessTag& tag, std::uint64_t line);
    Result<> takeLine(const text::TextStream::Line& line);
    Result<> takeMessage(const profiles::OneDnnLine& message, const profiles::ProcessTag& tag, std::uint64_t line);
    Result<> takeRequest(const profiles::OneDnnLine& message, Writer& writer, std::uint64_t line);
    void takeExecution(const profiles::OneDnnLine& message);
    CacheId cacheOf(Writer& writer, const profiles::OneDnnLine& message);
    DescriptorId descriptorOf(const profiles::OneDnnLine& message);
    void adoptPrimitives(Writer& writer, EventId partition);

    TraceBuilder& m_builder;
    TextMemo<DescriptorId> m_memo;
    std::map<std::string, Writer, std::less<>> m_writers;
    /// It gets the lines whose tag is no process's.
    Writer* m_latest = nullptr;
    FileState m_file;
};

} // namespace ks::caches
