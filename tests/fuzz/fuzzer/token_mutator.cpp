#include "tests/fuzz/fuzzer/token_mutator.h"

#include <algorithm>
#include <array>
#include <vector>

namespace ks::fuzz {
namespace {

constexpr auto edgeNumbers = std::to_array<std::string_view>(
    {"0", "1", "-1", "2", "-2", "3", "255", "65536", "2147483647", "2147483648", "-2147483648", "4294967295",
        "4294967296", "4611686018427387904", "9223372036854775806", "9223372036854775807", "-9223372036854775807",
        "-9223372036854775808", "9223372036854775808", "18446744073709551615", "0.5", "-0.0", "3e38", "1e19", "1e308"});
constexpr auto edgeValues = std::to_array<std::string_view>({"null", "true", "\"\"", "[]", "{}", "[[]]", "[null]"});

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

std::vector<std::string_view> tokensOf(std::string_view text)
{
    std::vector<std::string_view> tokens;
    std::vector<std::size_t> open;
    std::optional<std::size_t> quote;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (isDigit(character)) {
            const std::size_t start = at > 0 && text[at - 1] == '-' ? at - 1 : at;
            at = std::min(text.find_first_not_of("0123456789", at), text.size()) - 1;
            tokens.push_back(text.substr(start, at + 1 - start));
        } else if (character == '"' && quote) {
            tokens.push_back(text.substr(*quote, at + 1 - *quote));
            quote.reset();
        } else if (character == '"') {
            quote = at;
        } else if (character == '[' || character == '{') {
            open.push_back(at);
        } else if ((character == ']' || character == '}') && !open.empty()) {
            tokens.push_back(text.substr(open.back(), at + 1 - open.back()));
            open.pop_back();
        }
    }
    return tokens;
}

} // namespace

std::optional<std::string> withTokenChanged(std::string_view text, std::minstd_rand& generator)
{
    const std::vector<std::string_view> tokens = tokensOf(text);
    if (tokens.empty()) {
        return std::nullopt;
    }
    const auto anyOf = [&](const auto& choices) { return std::string(choices.at(generator() % choices.size())); };
    const std::string_view token = tokens[generator() % tokens.size()];
    std::string replacement;
    switch (generator() % 5) {
    case 0: replacement = anyOf(tokens); break;
    case 1: replacement = std::string(token) + "," + std::string(token); break;
    case 2: replacement = anyOf(edgeValues); break;
    default: replacement = isDigit(token.back()) ? anyOf(edgeNumbers) : anyOf(tokens);
    }
    return std::string(text).replace(static_cast<std::size_t>(token.data() - text.data()), token.size(), replacement);
}

} // namespace ks::fuzz
