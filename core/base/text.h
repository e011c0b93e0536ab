#pragma once

#include "core/base/path.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ks {

/// A sentence for the user, kept as its English pattern and its values. It is translated only when shown, so
/// code without Qt can make one, the worker can send one, and JSON output stays in English.
struct Text {
    /// Gives a text's pattern in another language.
    using Translate = std::string (*)(const Text& text);

    std::string pattern;
    std::vector<Text> values;
    bool translatable = false;
    /// Only of a plural: its English pattern for a count of one.
    std::string singular;
    std::uint64_t count = 0;

    /// lupdate collects the literal. %1 to %9 stand for the values.
    template <class... Values>
    static Text tr(const char* pattern, const Values&... values)
    {
        return {pattern, {of(values)...}, true};
    }

    /// %n stands for the count, by which Qt chooses among a translation's plural forms. English needs no catalogue,
    /// as JSON is written without one, so both of its forms are given here.
    template <class... Values>
    static Text plural(const char* pattern, const char* singular, std::uint64_t count, const Values&... values)
    {
        return {
            .pattern = pattern, .values = {of(values)...}, .translatable = true, .singular = singular, .count = count};
    }

    static Text of(Text text) { return text; }
    static Text of(std::string_view plain);
    static Text of(const std::string& plain) { return of(std::string_view(plain)); }
    static Text of(const char* plain) { return of(std::string_view(plain)); }
    static Text of(const Path& path) { return of(path.utf8()); }
    static Text of(std::integral auto number) { return of(std::to_string(number)); }

    bool empty() const { return pattern.empty(); }
    bool isPlural() const { return !singular.empty(); }
    const std::string& englishPattern() const { return isPlural() && count == 1 ? singular : pattern; }
    std::string render(Translate translate) const;
    std::string english() const { return render(nullptr); }

    bool operator==(const Text&) const = default;
};

} // namespace ks
