#pragma once

#include <memory>

namespace ks::os {

/// The C library's messages become values in JSON and in saved files.
void keepSystemMessagesInEnglish();

/// While the result lives, C libraries on this thread take text as UTF-8, whatever the user's locale is.
std::shared_ptr<void> useUtf8Locale();

} // namespace ks::os
