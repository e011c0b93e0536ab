#include "core/text/json_comments.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::text {
namespace {

constexpr std::string_view jsonSpaces = " \t\r\n";
constexpr std::size_t nowhere = std::string_view::npos;

std::size_t endOfJsonString(std::string_view text, std::size_t quote)
{
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// The length of the comment that the text starts with, or 0. One that is never closed is left for the parser.
std::size_t commentLength(std::string_view text)
{
    if (text.starts_with("//") || text.starts_with('#')) {
        return std::min(text.find_first_of("\r\n"), text.size());
    }
    const std::size_t close = text.starts_with("/*") ? text.find("*/", 2) : nowhere;
    return close != nowhere ? close + 2 : 0;
}

/// Walks the old text and the new value together. The structure is read from a copy without comments, and the output
/// is copied from the original, in which everything lies at the same offset.
class JsonRewriter {
public:
    JsonRewriter(std::string_view text, std::string (*spell)(const JsonOut&))
        : m_text(text)
        , m_bare(withoutComments(text))
        , m_spell(spell)
    {
    }

    std::string rewrite(const JsonOut& value)
    {
        rewriteValue(m_bare.find_first_of("{["), value);
        copyTo(m_text.size());
        return std::move(m_out);
    }

private:
    /// A member of an object, or an element of a list.
    struct Item {
        std::string key;
        std::size_t start = 0;
        std::size_t valueStart = 0;
        std::size_t valueEnd = 0;
        /// Past its comma, if it has one.
        std::size_t end = 0;
        /// Null if it is to go.
        const JsonOut* value = nullptr;
    };

    std::size_t nextToken(std::size_t at) const { return m_bare.find_first_not_of(jsonSpaces, at); }

    std::size_t endOfValue(std::size_t at) const
    {
        if (m_bare[at] == '"') {
            return endOfJsonString(m_bare, at);
        }
        if (m_bare[at] != '{' && m_bare[at] != '[') {
            return m_bare.find_first_of(",]} \t\r\n", at);
        }
        for (++at; m_bare[at] != '}' && m_bare[at] != ']';) {
            const bool nested = m_bare[at] == '"' || m_bare[at] == '{' || m_bare[at] == '[';
            at = nested ? endOfValue(at) : at + 1;
        }
        return at + 1;
    }

    JsonOut parsedBetween(std::size_t start, std::size_t end) const
    {
        return JsonOut::parse(m_bare.substr(start, end - start));
    }

    std::vector<Item> itemsAt(std::size_t open, const JsonOut& container) const
    {
        std::vector<Item> items;
        for (std::size_t at = nextToken(open + 1); m_bare[at] != '}' && m_bare[at] != ']';) {
            Item item{.start = at, .valueStart = at};
            if (container.is_object()) {
                const std::size_t keyEnd = endOfValue(at);
                item.key = parsedBetween(at, keyEnd).get<std::string>();
                item.valueStart = nextToken(nextToken(keyEnd) + 1);
                item.value = container.contains(item.key) ? &container.at(item.key) : nullptr;
            } else if (items.size() < container.size()) {
                item.value = &container.at(items.size());
            }
            item.valueEnd = endOfValue(item.valueStart);
            const std::size_t after = nextToken(item.valueEnd);
            item.end = m_bare[after] == ',' ? after + 1 : item.valueEnd;
            at = nextToken(item.end);
            items.push_back(std::move(item));
        }
        return items;
    }

    std::vector<std::string> additionsTo(const std::vector<Item>& items, const JsonOut& container) const
    {
        std::set<std::string> known;
        std::ranges::transform(items, std::inserter(known, known.end()), &Item::key);
        std::vector<std::string> added;
        std::size_t index = 0;
        for (auto each = container.begin(); each != container.end(); ++each, ++index) {
            if (container.is_array() && index >= items.size()) {
                added.push_back(m_spell(*each));
            } else if (container.is_object() && !known.contains(each.key())) {
                added.push_back(oneLine(JsonOut(each.key())) + ": " + m_spell(*each));
            }
        }
        return added;
    }

    void rewriteValue(std::size_t start, const JsonOut& value)
    {
        const std::size_t end = endOfValue(start);
        if ((m_bare[start] == '{' && value.is_object()) || (m_bare[start] == '[' && value.is_array())) {
            rewriteItems(start, end - 1, value);
        } else if (oneLine(parsedBetween(start, end)) != oneLine(value)) {
            copyTo(start);
            m_out += m_spell(value);
            dropTo(end);
        }
    }

    void rewriteItems(std::size_t open, std::size_t close, const JsonOut& container)
    {
        const std::vector<Item> items = itemsAt(open, container);
        const std::vector<std::string> added = additionsTo(items, container);
        std::size_t toCome = added.size();
        for (const Item& item : items) {
            if (item.value) {
                ++toCome;
            }
        }
        for (const Item& item : items) {
            if (!item.value) {
                remove(item);
                continue;
            }
            rewriteValue(item.valueStart, *item.value);
            copyTo(item.valueEnd);
            const bool hasComma = item.end != item.valueEnd;
            const bool needsComma = --toCome > 0;
            if (needsComma && !hasComma) {
                m_out += ',';
            } else if (hasComma && !needsComma) {
                dropTo(item.end);
            }
        }
        // New items go after a comment on the last one, and on lines of their own if the bracket is on its own.
        const std::size_t last = m_text.find_last_not_of(jsonSpaces, close - 1) + 1;
        const bool ownLines = m_text.substr(last, close - last).find_first_of("\r\n") != nowhere;
        for (const std::string& addition : added) {
            copyTo(last);
            if (ownLines) {
                m_out += "\n" + indentAt(items.empty() ? open : items.back().start);
            } else if (m_out.ends_with(',')) {
                m_out += ' ';
            }
            m_out += addition;
            if (--toCome > 0) {
                m_out += ',';
            }
        }
    }

    void remove(const Item& item)
    {
        // The space before it goes too, unless that would join the rest of its line to a comment above.
        const std::size_t before = m_text.find_last_not_of(jsonSpaces, item.start - 1) + 1;
        const bool startsLine = m_text.substr(before, item.start - before).find_first_of("\r\n") != nowhere;
        const bool endsLine = m_text[m_text.find_first_not_of(" \t", item.end)] == '\n';
        const bool hasComments = m_text.substr(item.start, item.end - item.start)
            != std::string_view(m_bare).substr(item.start, item.end - item.start);
        copyTo(!startsLine || (endsLine && !hasComments) ? before : item.start);
        dropTo(item.end);
    }

    std::string indentAt(std::size_t offset) const
    {
        const std::size_t line = m_text.rfind('\n', offset) + 1;
        return std::string(m_text.substr(line, m_text.find_first_not_of(" \t", line) - line));
    }

    void copyTo(std::size_t end)
    {
        if (end > m_done) {
            m_out += m_text.substr(m_done, end - m_done);
            m_done = end;
        }
    }

    /// Passes over all but the comments.
    void dropTo(std::size_t end)
    {
        while (m_done < end) {
            if (m_text[m_done] == m_bare[m_done]) {
                ++m_done;
                continue;
            }
            const std::string_view comment = m_text.substr(m_done, commentLength(m_text.substr(m_done)));
            m_out.append(" ").append(comment).append(comment.starts_with("/*") ? "" : "\n");
            m_done += comment.size();
        }
    }

    std::string_view m_text;
    std::string m_bare;
    std::string (*m_spell)(const JsonOut&);
    std::string m_out;
    /// How much of the text has been copied or dropped.
    std::size_t m_done = 0;
};

} // namespace

std::string commentsOf(std::string_view text)
{
    const std::string plain = withoutComments(text);
    std::string comments;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != plain[at]) {
            comments += text[at];
        }
    }
    return comments;
}

std::string withoutComments(std::string_view text)
{
    std::string bare(text);
    for (std::size_t at = text.find_first_of("\"/#"); at != nowhere; at = text.find_first_of("\"/#", at)) {
        if (text[at] == '"') {
            at = endOfJsonString(text, at);
            continue;
        }
        const std::size_t end = at + commentLength(text.substr(at));
        if (end == at) {
            break; // the parser stops here
        }
        for (; at < end; ++at) {
            bare[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }
    return bare;
}

std::string rewrittenJson(std::string_view text, const JsonOut& value, std::string (*spell)(const JsonOut&))
{
    return JsonRewriter(text, spell).rewrite(value);
}

} // namespace ks::text
