#include "core/os/janitor.h"
#include "core/base/native_path.h"
#include "core/os/bare/windows/win32.h"

#include <array>

namespace ks::os {

Invocation janitorOf(const Path& folder)
{
    std::array<wchar_t, MAX_PATH> system{};
    ::GetSystemDirectoryW(system.data(), system.size());
    // cmd has rules of its own for quotes. It expands a variable once, so the name in it stays text.
    return {.program = Path(fromWide(system.data())) / "cmd.exe",
        .arguments = {"/d", "/v:off", "/c", "set", "/p", "_=", "&", "rd", "/s", "/q", "%KERNELSCOPE_FOLDER%"},
        .environment = {{"KERNELSCOPE_FOLDER", '"' + nativeName(folder) + '"'}},
        .folder = fromWide(system.data())};
}

} // namespace ks::os
