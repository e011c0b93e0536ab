#include "core/os/c_locale.h"

#include <clocale>

namespace ks::os {

void keepSystemMessagesInEnglish()
{
    static_cast<void>(std::setlocale(LC_MESSAGES, "C"));
}

std::shared_ptr<void> useUtf8Locale()
{
    locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return {utf8, [before = ::uselocale(utf8)](locale_t used) {
                ::uselocale(before);
                if (used) {
                    ::freelocale(used);
                }
            }};
}

} // namespace ks::os
