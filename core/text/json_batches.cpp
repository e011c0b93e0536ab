// Finding where each element ends takes as long as parsing it. So the end of a batch is guessed from a "},{", and the
// parser checks the guess: cut inside a string or a nested list, the batch is no valid JSON. Only then, and around
// damage, are the elements told apart character by character.

#include "core/text/json_batches.h"

#include "core/base/strings.h"

namespace ks::text {

namespace {

constexpr std::string_view jsonSpace = " \t\r\n";
/// A batch of this size stays in the processor's cache while it is parsed and read.
constexpr std::size_t batchBytes = std::size_t{128} * 1024;

/// Just past the last "}" that has a comma and a "{" behind it, or 0.
std::size_t likelyEndOfElement(std::string_view text)
{
    for (std::size_t close = text.rfind('}'); close != std::string_view::npos && close > 0;
        close = text.rfind('}', close - 1)) {
        const std::size_t comma = text.find_first_not_of(jsonSpace, close + 1);
        if (comma == std::string_view::npos || text[comma] != ',') {
            continue;
        }
        if (const std::size_t next = text.find_first_not_of(jsonSpace, comma + 1);
            next != std::string_view::npos && text[next] == '{') {
            return close + 1;
        }
    }
    return 0;
}

/// The length of the element that the text starts with, or 0 if it goes on past the text.
std::size_t lengthOfElement(std::string_view text)
{
    std::size_t depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        if (inString) {
            if (each == '\\') {
                ++at;
            }
            inString = each != '"';
        } else if (each == '"') {
            inString = true;
        } else if (each == '{' || each == '[') {
            ++depth;
        } else if ((each == '}' || each == ']') && depth > 0) {
            if (--depth == 0) {
                return at + 1;
            }
        } else if ((each == ',' || each == ']') && depth == 0) {
            return at;
        }
    }
    return 0;
}

class Batcher {
public:
    Batcher(const TakeJsonBatch& take, std::uint64_t offset)
        : m_take(take)
        , m_offset(offset)
    {
    }

    /// Takes the elements that are whole, and keeps the rest for the next piece.
    void feed(std::string_view piece)
    {
        m_pending.append(piece);
        std::string_view rest = m_pending;
        while (!m_ended && takeSome(rest)) {
        }
        const std::size_t taken = m_pending.size() - rest.size();
        m_offset += taken;
        m_pending.erase(0, taken);
    }

    bool hasEnded() const { return m_ended; }
    std::size_t pendingBytes() const { return m_pending.size(); }
    std::uint64_t offset() const { return m_offset; }
    JsonListDamage damage() const
    {
        JsonListDamage found = m_damage;
        found.isCut = !m_ended;
        return found;
    }

private:
    bool offer(std::string_view elements)
    {
        m_batch.assign("[").append(elements).append("]");
        return m_take(m_batch);
    }

    /// False if it needs more text.
    bool takeSome(std::string_view& rest)
    {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n,"), rest.size()));
        m_ended = rest.starts_with(']');
        if (rest.empty() || m_ended) {
            return false;
        }
        const std::uint64_t here = m_offset + (m_pending.size() - rest.size());
        if (here >= m_guessFrom) {
            const std::size_t guess = likelyEndOfElement(rest.substr(0, batchBytes));
            if (guess > 0 && offer(rest.substr(0, guess))) {
                rest.remove_prefix(guess);
                return true;
            }
            m_guessFrom = here + std::max(guess, std::min(rest.size(), batchBytes));
        }
        const std::size_t length = lengthOfElement(rest);
        if (length > 0 && !offer(rest.substr(0, length)) && m_damage.brokenElements++ == 0) {
            m_damage.firstBrokenOffset = here;
        }
        rest.remove_prefix(length);
        return length > 0;
    }

    const TakeJsonBatch& m_take;
    std::string m_pending;
    std::string m_batch;
    /// Of the start of `m_pending`.
    std::uint64_t m_offset;
    /// Up to here a guess has failed, so that no text is guessed at twice.
    std::uint64_t m_guessFrom = 0;
    JsonListDamage m_damage;
    bool m_ended = false;
};

} // namespace

Result<JsonListDamage> readJsonBatches(
    TextStream& stream, std::string_view key, const Task& task, const TakeJsonBatch& take)
{
    KS_TRY(piece, stream.nextPiece(task));
    const std::size_t opening = piece.find('[', trimmed(piece).starts_with('[') ? 0 : piece.find(key));
    if (opening == std::string_view::npos) {
        return badInput(Text::tr("this is not a JSON list"), {stream.name()});
    }
    Batcher batcher(take, opening + 1);
    batcher.feed(piece.substr(opening + 1));
    // What follows the list is read too, as a compressed file shows its damage only at its end.
    while (!piece.empty()) {
        if (!batcher.hasEnded() && batcher.pendingBytes() > maxLineBytes) {
            return fail(ErrorKind::Limit, Text::tr("an element of a list is limited to %1 bytes", maxLineBytes),
                {stream.name(), batcher.offset()});
        }
        KS_SET(piece, stream.nextPiece(task));
        if (!batcher.hasEnded()) {
            batcher.feed(piece);
        }
    }
    return batcher.damage();
}

} // namespace ks::text
