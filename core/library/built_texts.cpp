#include "core/library/built_texts.h"

#include "core/platform/file.h"
#include "core/platform/output_file.h"
#include "core/platform/user_folders.h"

#include <fstream>

namespace ks {
namespace {

/// One of 4,096, as the editor builds a new text after every pause in the typing.
Path markOf(const std::string& digest)
{
    return userCacheFolder() / "built" / digest.substr(0, 3);
}

} // namespace

void noteTextBuilt(const std::string& digest)
{
    if (!hasTextBuilt(digest) && makeFolder(markOf(digest).parent_path())) {
        // Not worth the wait for the disk that an atomic save has.
        std::ofstream(markOf(digest)) << digest;
    }
}

bool hasTextBuilt(const std::string& digest)
{
    return readFile(markOf(digest), digest.size()) == digest;
}

} // namespace ks
