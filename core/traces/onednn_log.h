#pragma once

#include "core/traces/text_memo.h"
#include "core/traces/trace_builder.h"

namespace ks {

/// Reads the verbose lines of oneDNN 1.1 and later, wherever they stand among a program's own output.
class OneDnnLog {
public:
    explicit OneDnnLog(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    static bool occursIn(std::string_view text);

    Result<> take(const TextStream::Line& line);
    bool sawAny() const { return m_sawAny; }
    /// Fails with the setting that cures it if there was no `create` line.
    Result<> finish();

private:
    Result<> takeCreation(std::string_view operation, std::string_view rest, std::uint64_t line);

    TraceBuilder& m_builder;
    TextMemo<DescriptorId> m_memo;
    /// They are logged before the primitive that they are made in, but enter the cache after it.
    std::vector<std::pair<Event, std::uint64_t>> m_nested;
    std::optional<std::size_t> m_firstEvent;
    bool m_sawAny = false;
};

} // namespace ks
