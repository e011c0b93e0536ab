#pragma once

#include <cstdint>
#include <string>

namespace ks::text {

/// Qt's own buttons, dialogs and error messages. The command line leaves them, as they can reach its JSON.
enum class QtWords : std::uint8_t { English, Translated };

/// "en" or "zh_CN"; empty follows the system. KERNELSCOPE_LANGUAGE comes before the system, but after a choice.
/// Needs a QCoreApplication.
void useLanguage(const std::string& choice, QtWords qtWords);

} // namespace ks::text
