#include "core/platform/relative_path.h"

#include "core/platform/file.h"

namespace ks {

std::string pathFrom(const Path& savedFile, const Path& target)
{
    return resolvedPath(target).lexically_proximate(resolvedPath(savedFile).parent_path()).native();
}

Path pathIn(const Path& savedFile, const std::string& name)
{
    return resolvedPath(resolvedPath(savedFile).parent_path() / name);
}

} // namespace ks
