#include "core/os/bare/unique_folder.h"

#include <cerrno>
#include <cstdlib>

namespace ks::os {

tl::expected<Path, std::error_code> makeUniqueFolder(const Path& start)
{
    std::string name = start.utf8() + "XXXXXX";
    if (!::mkdtemp(name.data())) {
        return tl::unexpected(std::error_code(errno, std::generic_category()));
    }
    return name;
}

} // namespace ks::os
