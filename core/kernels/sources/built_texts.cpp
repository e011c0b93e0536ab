#include "core/kernels/sources/built_texts.h"

#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/os/user_folders.h"

namespace ks::kernels {
namespace {

/// The digests share 4,096 files. The number is bounded because the editor builds after every pause in the typing.
Path markOf(const std::string& digest)
{
    return os::userCacheFolder() / "built" / digest.substr(0, 3);
}

} // namespace

void noteTextBuilt(const std::string& digest)
{
    if (!hasTextBuilt(digest) && os::makeFolder(markOf(digest).parent())) {
        os::writeScratchFile(markOf(digest), digest);
    }
}

bool hasTextBuilt(const std::string& digest)
{
    return os::readFile(markOf(digest), digest.size()) == digest;
}

} // namespace ks::kernels
