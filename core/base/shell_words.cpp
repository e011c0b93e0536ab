#include "core/base/shell_words.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks {
namespace {

/// Backslashes are plain text, except before a quote.
std::string inWindowsQuotes(std::string_view word)
{
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char each : word) {
        if (each == '"') {
            quoted.append(backslashes + 1, '\\');
        }
        backslashes = each == '\\' ? backslashes + 1 : 0;
        quoted += each;
    }
    return quoted.append(backslashes, '\\') + '"';
}

std::string commandPromptWord(std::string_view word)
{
    const auto isPlain = [](char each) { return isNameCharacter(each) || contains("-./\\:+", {&each, 1}); };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return std::string(word);
    }
    // Quotes do not keep it from expanding %NAME%, but no variable has quotes in its name.
    std::string quoted = joined(split(word, '%'), "%", inWindowsQuotes);
    if (!contains(word, "\"")) {
        return quoted;
    }
    // To it, a quote within quotes ends them. So it is shown none, and each special character gets a caret.
    std::string escaped;
    for (const char each : quoted) {
        if (contains("\"^&|<>()", {&each, 1})) {
            escaped += '^';
        }
        escaped += each;
    }
    return escaped;
}

} // namespace

std::string shellWord(std::string_view word)
{
    const bool plain = !word.empty() && std::ranges::all_of(word, [](char each) {
        return isNameCharacter(each) || contains("-./=:,+", {&each, 1});
    });
    return plain ? std::string(word) : "'" + joined(split(word, '\''), R"('\'')") + "'";
}

std::string windowsArgument(std::string_view word)
{
    const bool plain = !word.empty() && word.find_first_of(" \t\n\v\"") == std::string_view::npos;
    return plain ? std::string(word) : inWindowsQuotes(word);
}

std::string typedWord(std::string_view word, System system)
{
    return system == System::Windows ? commandPromptWord(word) : shellWord(word);
}

std::string typedWords(const std::vector<std::string>& words)
{
    return joined(words, " ", [](const std::string& word) { return typedWord(word); });
}

std::string shellAssignments(const std::map<std::string, std::string>& variables)
{
    return joined(variables, " ", [](const auto& variable) {
        const auto& [name, value] = variable;
        // Single quotes within single quotes are hard to read.
        const bool suitsDoubleQuotes = contains(value, "'") && value.find_first_of("\"$`\\!") == std::string::npos;
        return name + "=" + (suitsDoubleQuotes ? '"' + value + '"' : shellWord(value));
    });
}

Result<std::vector<std::string>> shellWords(std::string_view line)
{
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char character = line[at];
        if (quote == 0 && trimmed({&character, 1}).empty()) {
            inWord = false;
            continue;
        }
        if (!inWord) {
            words.emplace_back();
        }
        inWord = true;
        const bool escapes = character == '\\' && at + 1 < line.size()
            && (quote == 0
                || (quote == '"' && std::string_view(R"("\$`)").find(line[at + 1]) != std::string_view::npos));
        if (quote == 0 && (character == '"' || character == '\'')) {
            quote = character;
        } else if (quote != 0 && character == quote) {
            quote = 0;
        } else {
            if (escapes) {
                ++at;
            }
            words.back() += line[at];
        }
    }
    if (quote != 0) {
        return fail(ErrorKind::Usage, Text::tr("the quote %1 is not closed", std::string(1, quote)));
    }
    return words;
}

} // namespace ks
