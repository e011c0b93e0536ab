#include "core/os/unpacked.h"

#include "core/base/native_path.h"
#include "core/os/child_process.h"
#include "core/os/disk.h"
#include "core/os/janitor.h"
#include "core/os/qt_strings.h"
#include "core/os/stored_names.h"

#include <QTemporaryDir>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <mutex>
#include <utility>

namespace ks::os {
namespace {

/// Archives by each spelling of their path.
struct UnpackedArchives {
    std::mutex mutex;
    std::map<std::string, std::shared_ptr<const Unpacked>, std::less<>> byPath;
    /// Most runs meet no archive, and then take no lock for each of their files.
    std::atomic<bool> any = false;
};

UnpackedArchives& unpackedArchives()
{
    // Never destroyed, as ending a janitor writes to the log, which may have gone by then. Each janitor tidies up.
    static auto* const archives = new UnpackedArchives;
    return *archives;
}

bool liesIn(std::string_view path, std::string_view archive)
{
    return path.starts_with(archive) && (path.size() == archive.size() || path[archive.size()] == '/');
}

/// The archive's path as this one spells it, and its members.
std::pair<std::string, std::shared_ptr<const Unpacked>> unpackedAround(const Path& path)
{
    UnpackedArchives& archives = unpackedArchives();
    if (!archives.any) {
        return {};
    }
    const std::scoped_lock lock(archives.mutex);
    const auto found =
        std::ranges::find_if(archives.byPath, [&](const auto& each) { return liesIn(path.utf8(), each.first); });
    if (found == archives.byPath.end()) {
        return {};
    }
    return *found;
}

} // namespace

Result<std::unique_ptr<PrivateFolder>> PrivateFolder::make()
{
    QTemporaryDir made;
    if (!made.isValid()) {
        return badInput(Text::tr("no temporary folder can be made: %1", made.errorString().toStdString()));
    }
    made.setAutoRemove(false);
    std::unique_ptr<PrivateFolder> folder(new PrivateFolder);
    folder->m_path = resolvedPath(toPath(made.path()));
    // A pipe into `head`, or Ctrl+C, ends this program without its destructors. The shell's input ends then too.
    KS_SET(folder->m_janitor, ChildProcess::start(janitorOf(folder->m_path)));
    return folder;
}

PrivateFolder::~PrivateFolder()
{
    removeTreeFromDisk(m_path);
}

Path PrivateFolder::pathOf(const Path& name) const
{
    return m_path / storedName(name.utf8());
}

Result<> PrivateFolder::write(const Path& name, const Content& content) const
{
    const auto refused = [&name](const std::string& why) {
        return badInput(Text::tr("%1 cannot be unpacked: %2", name, why));
    };
    const Path path = pathOf(name);
    if (const std::error_code error = makeFoldersOnDisk(path.parent())) {
        return refused(error.message());
    }
    std::ofstream file(toNative(path), std::ios::binary);
    const auto check = [&]() -> Result<> {
        if (!file) {
            return refused(std::generic_category().message(errno));
        }
        return {};
    };
    KS_CHECK(check());
    KS_CHECK(content([&](std::string_view bytes) {
        file << bytes;
        return check();
    }));
    file.close();
    return check();
}

void registerUnpacked(const Path& archive, std::shared_ptr<const Unpacked> unpacked)
{
    const Path resolved = resolvedPath(archive);
    UnpackedArchives& archives = unpackedArchives();
    // An older folder is removed after the lock is let go.
    std::shared_ptr<const Unpacked> older;
    const std::scoped_lock lock(archives.mutex);
    older = std::exchange(archives.byPath[resolved.utf8()], unpacked);
    archives.byPath[archive.utf8()] = std::move(unpacked);
    archives.any = true;
}

void forgetUnpacked(const Path& path)
{
    if (const auto unpacked = unpackedAround(path).second) {
        const std::scoped_lock lock(unpackedArchives().mutex);
        std::erase_if(unpackedArchives().byPath, [&](const auto& each) { return each.second == unpacked; });
    }
}

std::shared_ptr<const Unpacked> findUnpacked(const Path& archive)
{
    auto unpacked = unpackedAround(resolvedPath(archive)).second;
    return unpacked && unpacked->stamp == stampOnDisk(archive) ? unpacked : nullptr;
}

std::vector<std::shared_ptr<const Unpacked>> releaseUnpackedExcept(const std::vector<Path>& used)
{
    std::set<std::shared_ptr<const Unpacked>> kept;
    for (const Path& path : used) {
        kept.insert(unpackedAround(path).second);
    }
    std::vector<std::shared_ptr<const Unpacked>> released;
    UnpackedArchives& archives = unpackedArchives();
    const std::scoped_lock lock(archives.mutex);
    std::erase_if(archives.byPath, [&](const auto& each) {
        if (!kept.contains(each.second)) {
            released.push_back(each.second);
        }
        return !kept.contains(each.second);
    });
    return released;
}

Path localPath(const Path& path)
{
    const auto [archive, unpacked] = unpackedAround(path);
    return unpacked ? unpacked->folder->path().utf8() + storedName(path.utf8().substr(archive.size())) : path;
}

Path outermostFile(const Path& path)
{
    const auto [archive, unpacked] = unpackedAround(path);
    return unpacked ? archive : path;
}

} // namespace ks::os
