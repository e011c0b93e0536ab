#include "core/base/text.h"

#include "core/base/strings.h"

#include <optional>

namespace ks {

Text Text::of(std::string_view plain)
{
    return {std::string(plain), {}, false};
}

std::string Text::render(Translate translate) const
{
    if (!translatable) {
        return pattern;
    }
    const std::string source = translate ? translate(*this) : englishPattern();
    // A text from a file or a worker may repeat a value at every level, which would multiply the work and the length.
    constexpr std::size_t longest = 16U << 20U;
    std::vector<std::optional<std::string>> rendered(values.size());
    std::string result;
    // One pass, so that a "%2" inside a value stays as it is.
    for (std::size_t i = 0; i < source.size() && result.size() < longest; ++i) {
        const auto index = static_cast<std::size_t>(source[i + 1] - '1');
        if (source[i] == '%' && index < values.size()) {
            if (!rendered[index]) {
                rendered[index] = values[index].render(translate);
            }
            result += *rendered[index];
            ++i;
        } else if (source[i] == '%' && source[i + 1] == 'n' && isPlural()) {
            result += withThousands(count);
            ++i;
        } else {
            result += source[i];
        }
    }
    return result;
}

} // namespace ks
