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
    using Translate = std::string (*)(const std::string& pattern);

    std::string pattern;
    std::vector<Text> values;
    bool translatable = false;

    /// lupdate collects the literal. %1 to %9 stand for the values.
    template <class... Values>
    static Text tr(const char* pattern, const Values&... values)
    {
        return {pattern, {of(values)...}, true};
    }

    static Text of(Text text) { return text; }
    static Text of(std::string_view plain);
    static Text of(const std::string& plain) { return of(std::string_view(plain)); }
    static Text of(const char* plain) { return of(std::string_view(plain)); }
    static Text of(const Path& path) { return of(path.utf8()); }
    static Text of(std::integral auto number) { return of(std::to_string(number)); }

    bool empty() const { return pattern.empty(); }
    std::string render(Translate translate) const;
    std::string english() const { return render(nullptr); }

    bool operator==(const Text&) const = default;
};

inline Text byCount(std::uint64_t count, const Text& one, const Text& several)
{
    return count == 1 ? one : several;
}

} // namespace ks
