#include "core/profiles/onednn/process_tag.h"

#include "core/base/strings.h"

namespace ks::profiles {
namespace {

std::string_view digitsAt(std::string_view text, std::size_t at)
{
    return leadingDigits(text.substr(std::min(at, text.size())));
}

/// Open MPI's "[1,0]<stdout>:", whose second number is the rank.
std::optional<ProcessTag> openMpiTagIn(std::string_view prefix)
{
    const std::size_t end = prefix.find("]<std");
    const std::size_t start = prefix.rfind('[', end);
    if (end == std::string_view::npos || start == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view inside = prefix.substr(start + 1, end - start - 1);
    return ProcessTag{
        .text = inside, .rank = parseNumber<std::int64_t>(inside.substr(inside.find(',') + 1)), .isCertain = true};
}

/// torchrun's "[rank0]:" and "[default0]:", and Ray's "(Worker pid=4100)".
std::optional<ProcessTag> namedTagIn(std::string_view prefix)
{
    for (const std::string_view name : {"[rank", "[default", "pid="}) {
        const std::size_t at = prefix.find(name);
        const std::string_view digits = at == std::string_view::npos ? "" : digitsAt(prefix, at + name.size());
        if (!digits.empty()) {
            ProcessTag tag{.text = prefix.substr(at, name.size() + digits.size()), .isCertain = true};
            if (name == "pid=") {
                tag.pid = parseNumber<std::int64_t>(digits);
            } else {
                tag.rank = parseNumber<std::int64_t>(digits);
            }
            return tag;
        }
    }
    return std::nullopt;
}

/// It starts with a digit, and has more digits after a mark: "12:00:01", "2026-03-02", "[17.25]".
bool isTimeOrDate(std::string_view word)
{
    const std::size_t start = word.find_first_not_of("[(");
    const std::string_view digits = digitsAt(word, start);
    return !digits.empty() && !digitsAt(word, start + digits.size() + 1).empty();
}

} // namespace

ProcessTag processTagIn(std::string_view prefix)
{
    if (prefix.empty()) {
        return {};
    }
    for (const auto find : {openMpiTagIn, namedTagIn}) {
        if (const auto tag = find(prefix)) {
            return *tag;
        }
    }
    for (const std::string_view word : split(prefix, ' ')) {
        if (std::ranges::none_of(word, isNameCharacter) || isTimeOrDate(word)) {
            continue;
        }
        // Intel MPI and MPICH write "[0] ", and Slurm "0: ".
        const std::string_view digits = digitsAt(word, word.starts_with('[') ? 1 : 0);
        const bool isRank =
            word.starts_with('[') ? word.substr(digits.size() + 1) == "]" : word.substr(digits.size()) == ":";
        return {.text = word, .rank = isRank ? parseNumber<std::int64_t>(digits) : std::nullopt};
    }
    return {};
}

} // namespace ks::profiles
