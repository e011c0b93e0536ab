#include "core/kernels/capture/source_layout.h"

#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "core/runtime/protocol/include_scan.h"

#include <set>

namespace ks::kernels {
namespace {

/// The deepest folder that holds all of the build's headers and include folders. The capture mirrors what is below it.
Path commonFolder(const runtime::ProgramBuilt& built)
{
    std::optional<Path> common;
    const auto include = [&](const Path& folder) {
        const std::vector<Path> before = common.value_or(folder).parts();
        common = Path();
        const auto end = std::ranges::mismatch(before, folder.parts()).in1;
        std::for_each(before.begin(), end, [&](const Path& part) { *common /= part; });
    };
    for (const runtime::CompileUnit& unit : built.units) {
        for (const std::string& folder : unit.includeFolders) {
            include(Path(folder).parent());
        }
        for (const runtime::HeaderFile& header : unit.headers) {
            if (header.name.starts_with('/')) {
                include(Path(header.name).parent());
            }
        }
    }
    return common.value_or(Path());
}

/// A journal may come from anyone, so no name in it leads out of the folder.
Path savedPathOf(const Path& original, const Path& common)
{
    Path saved = original.isAbsolute() ? "headers" : "given";
    for (const Path& part : (original.isAbsolute() ? original.relativeTo(common) : original).normalised().parts()) {
        if (part != ".." && part != "." && !part.empty() && part.utf8().find('\0') == std::string::npos) {
            saved /= part;
        }
    }
    return saved;
}

/// Rewrites each include of an absolute path, so that it names the capture's copy of that header.
std::string relocated(std::string_view text, const std::set<std::string_view>& saved, const Path& common)
{
    std::string changed;
    std::size_t copied = 0;
    for (const runtime::IncludedName& included : runtime::includedNamesIn(text)) {
        const Path original = Path(included.name).normalised();
        if (original.isAbsolute() && saved.contains(original.utf8())) {
            changed += text.substr(copied, included.spelled.offset + 1 - copied);
            changed += savedPathOf(original, common).relativeTo("headers").utf8();
            copied = included.spelled.end() - 1;
        }
    }
    changed += text.substr(copied);
    return changed;
}

Path folderOf(const CapturedBuild& build)
{
    return Path(sourcesFolder) / (os::safeFileName(build.name) + "-" + build.digest.substr(0, 8));
}

} // namespace

Path sourceFileOf(const CapturedBuild& build)
{
    return build.record.units.empty() ? Path() : folderOf(build) / (os::safeFileName(build.name) + ".cl");
}

SourceLayout layoutOf(const CapturedBuild& build)
{
    const Path folder = folderOf(build);
    const Path common = commonFolder(build.record);
    SourceLayout layout;
    const auto search = [&](const Path& saved) {
        if (std::ranges::count(layout.includeFolders, folder / saved) == 0) {
            layout.includeFolders.push_back(folder / saved);
        }
    };
    for (const runtime::CompileUnit& unit : build.record.units) {
        std::set<std::string_view> saved;
        for (const runtime::HeaderFile& header : unit.headers) {
            saved.insert(header.name);
        }
        const std::string number = std::to_string(layout.sources.size() + 1);
        layout.sources.push_back(layout.sources.empty()
                ? sourceFileOf(build)
                : folder / (os::safeFileName(build.name) + "-" + number + ".cl"));
        layout.texts[layout.sources.back()] = relocated(unit.text, saved, common);
        for (const runtime::HeaderFile& header : unit.headers) {
            layout.texts[folder / savedPathOf(header.name, common)] = relocated(header.text, saved, common);
            if (!header.name.starts_with('/')) {
                search("given");
            }
        }
        for (const std::string& included : unit.includeFolders) {
            search(savedPathOf(included, common));
        }
    }
    if (!common.empty()) {
        search("headers");
    }
    return layout;
}

std::string digestOf(const runtime::ProgramBuilt& built)
{
    const Path common = commonFolder(built);
    std::string all = built.units.empty() ? std::to_string(built.binaryHash) : "";
    for (const runtime::CompileUnit& unit : built.units) {
        all += os::sha256(unit.text);
        for (const runtime::HeaderFile& header : unit.headers) {
            all += savedPathOf(header.name, common).utf8() + os::sha256(header.text);
        }
    }
    return os::sha256(all);
}

} // namespace ks::kernels
