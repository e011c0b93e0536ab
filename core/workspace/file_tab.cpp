#include "core/workspace/file_tab.h"

#include "core/caches/match/pair_file.h"
#include "core/descriptor/shorthand.h"
#include "core/kernels/sources/source_tree.h"

namespace ks::workspace {
namespace {

/// A file that holds one pair opens as its comparison.
std::optional<CompareTab> onlyPairIn(const Path& path)
{
    if (os::stampOf(path).value_or(os::FileStamp()).size > 65536) {
        return std::nullopt;
    }
    const auto pairs = caches::readPairFile(path, {});
    if (!pairs || pairs->size() != 1) {
        return std::nullopt;
    }
    return CompareTab{descriptor::shorthand(pairs->front().entry), descriptor::shorthand(pairs->front().request)};
}

} // namespace

Result<Tab> tabForFile(const Path& path, documents::DocumentKind kind)
{
    // A capture's manifest and a graph cache's index stand for their folders.
    const Path folder = os::isFolder(path) ? path : path.parent();
    switch (kind) {
    case documents::DocumentKind::Trace: return Tab(caches::CacheQuestion{{path}});
    case documents::DocumentKind::Tuning: return Tab(TuneTab{{}, path});
    case documents::DocumentKind::Capture: return Tab(CaptureTab{folder});
    case documents::DocumentKind::PackageIndex: return Tab(SelectTab{path});
    case documents::DocumentKind::Folder:
        return kernels::oneDnnAround(path) ? Tab(LibraryTab{path}) : Tab(FileTab{folder});
    case documents::DocumentKind::Payload: return Tab(PayloadTab{path, path.fileName().utf8()});
    case documents::DocumentKind::StoreManifest: {
        KS_TRY(draft, artifacts::readManifest(path, artifacts::StoreKind::Libraries));
        return Tab(StoreTab{std::move(draft)});
    }
    case documents::DocumentKind::DescriptorPairs: {
        const auto pair = onlyPairIn(path);
        return pair ? Tab(*pair) : Tab(FileTab{path});
    }
    default: return Tab(FileTab{path});
    }
}

} // namespace ks::workspace
