#include "app/cli/verbose_log.h"

#include "core/os/terminal.h"

#include <cstdio>

namespace ks::cli {

std::unique_ptr<os::LogListener> printLog(std::string_view version)
{
    // On a terminal, a progress bar may be on the line.
    const std::string clearLine = os::isTerminal(stderr) ? "\r\x1b[K" : "";
    const auto print = [clearLine](const std::string& line) {
        static_cast<void>(std::fputs((clearLine + line + "\n").c_str(), stderr));
    };
    print(os::logHeading(version));
    return std::make_unique<os::LogListener>(print);
}

} // namespace ks::cli
