#include "core/base/text.h"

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
    const std::string source = translate ? translate(pattern) : pattern;
    std::string result;
    // One pass, so that a "%2" inside a value stays as it is.
    for (std::size_t i = 0; i < source.size(); ++i) {
        const auto index = static_cast<std::size_t>(source[i + 1] - '1');
        if (source[i] == '%' && index < values.size()) {
            result += values[index].render(translate);
            ++i;
        } else {
            result += source[i];
        }
    }
    return result;
}

} // namespace ks
