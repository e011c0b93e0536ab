#include "core/artifacts/other_files.h"

#include "core/os/sha256.h"

#include <set>

namespace ks::artifacts {
namespace {

Result<> addFilesBelow(const Path& root, const Path& below, std::set<std::string>& names, const Task& task)
{
    KS_TRY(listing, os::listFolder(root / below, task));
    for (const auto* listed : {&listing.files, &listing.linkedFolders}) {
        for (const std::string& name : *listed) {
            names.insert((below / name).utf8());
        }
    }
    for (const std::string& name : listing.folders) {
        KS_CHECK(addFilesBelow(root, below / name, names, task));
    }
    return {};
}

bool haveSameBytes(const Path& first, const Path& second, const Task& task)
{
    if (os::isSameFile(first, second)) {
        return true;
    }
    if (!os::stampOf(first) || !os::stampOf(second) || os::stampOf(first)->size != os::stampOf(second)->size) {
        return false;
    }
    const auto digest = os::sha256OfFile(first, task);
    return digest && os::sha256OfFile(second, task) == *digest;
}

} // namespace

Result<std::vector<std::string>> differingOtherFiles(const Inventory& before, const Inventory& after, const Task& task)
{
    std::set<std::string> names;
    KS_CHECK(addFilesBelow(before.root, {}, names, task));
    KS_CHECK(addFilesBelow(after.root, {}, names, task));
    for (const ArtifactPtr& artifact : after.artifacts) {
        const Path name = after.nameOf(*artifact);
        names.erase(name.utf8());
        if (const Path binary = artifact->content->binaryBeside(); !binary.empty()) {
            names.erase((name.parent() / binary.fileName()).utf8());
            names.erase(name.withExtension(".info").utf8());
        }
    }
    std::vector<std::string> differing;
    std::ranges::copy_if(names, std::back_inserter(differing),
        [&](const std::string& name) { return !haveSameBytes(before.root / name, after.root / name, task); });
    if (task.stopped()) {
        return cancelled();
    }
    return differing;
}

} // namespace ks::artifacts
