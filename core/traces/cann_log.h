#pragma once

#include "core/traces/trace_builder.h"

namespace ks {

/// Reads the single-operator lines of a CANN plog. A call and its outcome are paired by thread.
class CannLog {
public:
    explicit CannLog(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    static bool occursIn(std::string_view text);

    Result<> take(const TextStream::Line& line);
    bool sawAny() const { return m_sawAny; }
    /// Fails with the setting that cures it if there was no call and no model.
    Result<> finish();

private:
    struct Thread {
        /// The latest call, while its outcome may still come.
        std::optional<std::size_t> call;
        std::string opType;
        /// The call has been compiled for, and its execution logs it again.
        bool executing = false;
        /// At debug level a long call is first logged in pieces.
        std::string pieces;
    };

    Result<> takeMessage(Thread& thread, std::string_view message, bool cut, std::uint64_t line);
    Result<> takeCall(Thread& thread, std::string_view text, bool compiles, bool cut, std::uint64_t line);
    Result<> takeModel(const Thread& thread, std::string_view text, std::uint64_t line);
    void record(const Thread& thread, Event::Recorded outcome);

    TraceBuilder& m_builder;
    std::map<std::string, Thread> m_threads;
    bool m_sawAny = false;
    bool m_sawUseful = false;
};

} // namespace ks
