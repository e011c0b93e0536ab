#include "core/os/c_locale.h"

namespace ks::os {

void keepSystemMessagesInEnglish()
{
    // Windows' C library has no others.
}

std::shared_ptr<void> useUtf8Locale()
{
    // The programs' manifest sets that for good.
    return nullptr;
}

} // namespace ks::os
