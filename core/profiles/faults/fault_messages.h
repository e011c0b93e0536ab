#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ks::profiles {

/// One of CANN's messages, without its header.
struct FaultMessage {
    std::string text;
    std::optional<std::int64_t> pid;
    /// A launcher's mark on a line without a header, such as "pid=1454" or "rank0".
    std::string worker;
    std::uint64_t line = 0;
};

/// Gives back the messages that may be about a fault. On their way to a user they are wrapped over several lines, or
/// several are put on one.
class FaultMessages {
public:
    /// Returns those that this line completes.
    std::vector<FaultMessage> take(std::string_view line, std::uint64_t number);
    /// At the end of a file, returns the one that still waits for its rest.
    std::vector<FaultMessage> flush();

private:
    /// The start of a message, and the lines after it.
    struct Wrapped {
        FaultMessage first;
        std::size_t firstWidth = 0;
        std::vector<std::string> rest;

        std::string rejoined() const;
    };

    /// False if the line is no part of the wrapped message.
    bool join(const std::string& line, bool hasHeader, std::vector<FaultMessage>& whole);

    std::optional<Wrapped> m_wrapped;
};

} // namespace ks::profiles
