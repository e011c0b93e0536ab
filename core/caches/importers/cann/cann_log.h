#pragma once

#include "core/caches/importers/log_importer.h"
#include "core/profiles/logs/log_summary.h"

namespace ks::caches {

/// Reads the single-operator lines of CANN plogs. Each process id has its own cache, however its lines are spread over
/// files, and a call and its outcome are paired by thread. The lines of aclnn and of the compiler go to `LoggedCalls`.
class CannLog final : public LogReader {
public:
    explicit CannLog(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    void beginFile(std::string_view head) override;
    bool wants(LogLines lines) const override;
    Result<> take(LogLines lines) override;
    bool sawRequest() const override { return m_sawUseful; }
    std::optional<Error> whyNoRequest() const override;

    struct Message {
        std::string_view pid;
        std::string_view tid;
        std::string_view time;
        std::string_view text;
        std::uint64_t line = 0;
        /// The line is as long as the logger lets it be.
        bool fillsLine = false;
    };

private:
    struct Thread {
        /// The latest call, while its outcome may still come.
        std::optional<EventId> call;
        std::string opType;
        std::string time;
        bool compiles = false;
        /// The call has been compiled for, and its execution logs it again.
        bool executing = false;
        /// At debug level a long call or model is first logged in pieces.
        std::string pieces;
    };

    struct LoggedProcess {
        /// Known to the trace only once it makes a call or loads a model.
        std::optional<CacheId> cache;
        std::optional<std::uint64_t> capacity;
        std::map<std::string, Thread, std::less<>> threads;
    };

    LoggedProcess& processOf(const Message& message);
    CacheId cacheOf(const Message& message);
    Result<> takeLine(const text::TextStream::Line& line);
    Result<> takePlainLine(const text::TextStream::Line& line);
    Result<> takeRecord(const text::TextStream::Line& line);
    Result<> takeMessage(Thread& thread, const Message& message);
    Result<> takeCall(Thread& thread, std::string_view text, bool compiles, const Message& message);
    Result<> takeModel(Thread& thread, std::string_view text, const Message& message);
    void takeCapacity(std::string_view text, const Message& message);
    void takeOutcome(const Thread& thread, const Message& message);
    void noteIfCut(const descriptor::Descriptor& descriptor, std::uint64_t line);

    TraceBuilder& m_builder;
    std::map<std::string, LoggedProcess, std::less<>> m_processes;
    bool m_sawUseful = false;
    /// Of the current file, until it has shown something of use.
    profiles::LogSummary m_summary;
};

} // namespace ks::caches
