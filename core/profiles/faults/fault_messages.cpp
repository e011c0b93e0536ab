#include "core/profiles/faults/fault_messages.h"

#include "core/base/strings.h"
#include "core/profiles/faults/fault_lines.h"
#include "core/profiles/logs/log_header.h"
#include <algorithm>
#include <array>
#include <utility>

namespace ks::profiles {

namespace {

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// Most lines have none of these, and need no closer look.
bool mayBePiece(std::string_view line)
{
    return containsAny(line, {"rror", "failed", "errcode", "retCode", "dev_func", "5070"});
}

bool startsTaskLine(std::string_view text)
{
    return containsAny(text, {"kernel execute failed", "kernel execution failed", "task execute failed"});
}

/// Whether the message has its last field.
bool isWhole(std::string_view text)
{
    if (contains(text, "[FUNC:")) {
        return true;
    }
    if (isExtensionLine(text)) {
        return containsAny(text, {"subErrType", "fsmId"});
    }
    if (startsTaskLine(text)) {
        return containsAny(text, {"hash=", "extend_info="}) || trimmed(text).ends_with('.');
    }
    return !containsAny(text, {"core id is", "from device(chipId", "on the device(chipId"})
        || contains(text, "para base");
}

/// Whether the break is between two words of a phrase that fields are found by, such as "core id is".
bool isBetweenWords(std::string_view before, std::string_view next)
{
    constexpr std::array words{
        " core", " id", " is", " error", " code", " =", " pc", " fault", " kernel", " info", " para"};
    return !next.empty() && contains("abcdefghijklmnopqrstuvwxyz0123456789=", next.substr(0, 1))
        && std::ranges::any_of(words, [&](const char* word) { return before.ends_with(word); });
}

/// vLLM writes "(Worker_TP0 pid=1454)" before each line of a worker's, and PyTorch "[rank0]:".
std::string workerOf(std::string_view line)
{
    constexpr std::size_t longestPrefix = 80;
    for (const std::string_view mark : {"pid=", "[rank"}) {
        const std::string_view digits = leadingDigits(after(line.substr(0, longestPrefix), mark).value_or(""));
        if (!digits.empty()) {
            return std::string(mark).append(digits);
        }
    }
    return {};
}

/// A JSON log or Python's repr spells a line break as two characters, and a web form drops it.
std::vector<std::string_view> messagesOn(std::string_view line)
{
    std::vector<std::string_view> messages;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at);
        if (at > start && (rest.starts_with("\\n") || rest.starts_with("[LINE:"))) {
            messages.push_back(line.substr(start, at - start));
            start = at;
        }
    }
    messages.push_back(line.substr(start));
    std::erase_if(messages, [](std::string_view each) { return !mayBePiece(each); });
    return messages;
}

} // namespace

/// A terminal breaks each line at one width, even within a word. An editor breaks at a space, and drops that.
std::string FaultMessages::Wrapped::rejoined() const
{
    std::vector widths{firstWidth};
    std::transform(
        rest.begin(), rest.end() - 1, std::back_inserter(widths), [](const std::string& each) { return each.size(); });
    const auto [narrowest, widest] = std::ranges::minmax(widths);
    std::string text = first.text;
    for (std::size_t index = 0; index < rest.size(); ++index) {
        const bool lostSpace = (widths[index] < widest || widest - narrowest > 1 || isBetweenWords(text, rest[index]))
            && !text.ends_with(' ') && !rest[index].starts_with(' ');
        text.append(lostSpace ? " " : "").append(rest[index]);
    }
    return text;
}

std::vector<FaultMessage> FaultMessages::take(std::string_view line, std::uint64_t number)
{
    std::vector<FaultMessage> whole;
    if (!m_wrapped && !mayBePiece(line)) {
        return whole;
    }
    const std::string plain = withPlainSpaces(line);
    const auto header = findLogHeader(plain);
    if (m_wrapped && join(plain, header.has_value(), whole)) {
        return whole;
    }
    const std::vector<std::string_view> texts = messagesOn(header ? header->rest : plain);
    for (const std::string_view text : texts) {
        FaultMessage message{.text = std::string(text),
            .pid = header ? std::optional(header->pid) : std::nullopt,
            .worker = header ? "" : workerOf(plain),
            .line = number};
        if (texts.size() > 1 || isWhole(text)) {
            whole.push_back(std::move(message));
        } else {
            m_wrapped = {.first = std::move(message), .firstWidth = plain.size()};
        }
    }
    return whole;
}

bool FaultMessages::join(const std::string& line, bool hasHeader, std::vector<FaultMessage>& whole)
{
    constexpr std::size_t mostPieces = 12;
    const std::string& first = m_wrapped->first.text;

    const bool startsAnew = hasHeader || !workerOf(line).empty() || startsTaskLine(line) || isAiCpuDetailLine(line)
        || containsAny(line, {"retCode=", "device(chipId", "[AIC_INFO]"})
        || (isCoreLine(line) && (contains(first, "core id is") || !contains(first, "device(chipId")))
        || (isExtensionLine(line) && (isExtensionLine(first) || startsTaskLine(first)))
        || (startsTaskLine(first) && contains(line, "fail"));
    if (startsAnew || m_wrapped->rest.size() == mostPieces) {
        whole = flush();
        return false;
    }
    m_wrapped->rest.push_back(line);
    if (std::string text = m_wrapped->rejoined(); isWhole(text)) {
        m_wrapped->first.text = std::move(text);
        m_wrapped->rest.clear();
        whole = flush();
    }
    return true;
}

/// If the message never became whole, the lines after it were no part of it.
std::vector<FaultMessage> FaultMessages::flush()
{
    auto wrapped = std::exchange(m_wrapped, {});
    return wrapped ? std::vector{std::move(wrapped->first)} : std::vector<FaultMessage>();
}

} // namespace ks::profiles
