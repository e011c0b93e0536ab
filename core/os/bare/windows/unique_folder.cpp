#include "core/os/bare/unique_folder.h"
#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/bare/windows/win32.h"

#include <random>

namespace ks::os {

tl::expected<Path, std::error_code> makeUniqueFolder(const Path& start)
{
    std::random_device random;
    Path folder = start.utf8() + hexNumber(random(), 8) + hexNumber(random(), 8);
    if (!::CreateDirectoryW(toNative(folder).c_str(), nullptr)) {
        return tl::unexpected(lastError());
    }
    return folder;
}

} // namespace ks::os
