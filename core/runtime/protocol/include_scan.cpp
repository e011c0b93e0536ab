#include "core/runtime/protocol/include_scan.h"

#include <algorithm>

namespace ks::runtime {
namespace {

constexpr std::string_view includeWord = "include";

/// Past spaces, and comments that end on their line.
std::string_view afterBlanks(std::string_view line)
{
    while (true) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        const std::size_t end = line.starts_with("/*") ? line.find("*/", 2) : std::string_view::npos;
        if (end == std::string_view::npos) {
            return line;
        }
        line.remove_prefix(end + 2);
    }
}

/// With its quotes or brackets. Empty unless the word "include" at this position names a file.
std::string_view spelledAfter(std::string_view text, std::size_t word)
{
    // No path is longer, and the bound keeps the scan of one huge line linear.
    constexpr std::size_t longest = 4096;
    const std::string_view before = text.substr(0, word);
    const bool isTest = before.ends_with("__has_");
    if (!isTest && !before.substr(0, before.find_last_not_of(" \t") + 1).ends_with('#')) {
        return {};
    }
    std::string_view rest = text.substr(word + includeWord.size(), longest);
    rest = afterBlanks(rest.substr(0, rest.find('\n')));
    if (isTest) {
        rest = rest.starts_with('(') ? afterBlanks(rest.substr(1)) : std::string_view();
    }
    if (!rest.starts_with('"') && !rest.starts_with('<')) {
        return {};
    }
    const std::size_t close = rest.find(rest.front() == '<' ? '>' : '"', 1);
    return close != std::string_view::npos && close > 1 ? rest.substr(0, close + 1) : std::string_view();
}

} // namespace

std::vector<IncludedName> includedNamesIn(std::string_view text)
{
    std::vector<IncludedName> names;
    for (std::size_t at = text.find(includeWord); at != std::string_view::npos; at = text.find(includeWord, at + 1)) {
        if (const std::string_view spelled = spelledAfter(text, at); !spelled.empty()) {
            const auto offset = static_cast<std::size_t>(spelled.data() - text.data());
            names.push_back({spelled.substr(1, spelled.size() - 2), {offset, spelled.size()}});
            at = offset + spelled.size() - 1;
        }
    }
    return names;
}

} // namespace ks::runtime
