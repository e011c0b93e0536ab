#include "core/os/relative_path.h"

#include "core/base/native_path.h"
#include "core/os/file.h"

namespace ks::os {

std::string pathFrom(const Path& savedFile, const Path& target)
{
    return fromNative(toNative(resolvedPath(target)).lexically_proximate(toNative(resolvedPath(savedFile).parent())))
        .utf8();
}

Path pathIn(const Path& savedFile, const std::string& name)
{
    return resolvedPath(resolvedPath(savedFile).parent() / name);
}

} // namespace ks::os
