#include "app/capture/included_headers.h"

#include "core/base/native_path.h"
#include "core/runtime/protocol/build_options.h"
#include "core/runtime/protocol/include_scan.h"

#include <fstream>
#include <set>

namespace ks::layer {
namespace {

std::optional<std::string> readHeader(const Path& path)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(toNative(path), error);
    if (error || size > runtime::maxSourceBytes) {
        return std::nullopt;
    }
    std::string text(size, '\0');
    std::ifstream file(toNative(path), std::ios::binary);
    if (!file.read(text.data(), static_cast<std::streamsize>(size))) {
        return std::nullopt;
    }
    return text;
}

} // namespace

// Searches as a compiler does: among the given headers, beside the including file, in the -I folders, and last in the
// working folder. Each header that is found joins the list, and is searched for includes in its turn. Conditions are
// not evaluated, so a header may be saved that the build never read.
runtime::CompileUnit unitOf(std::string text, const std::string& options, std::vector<runtime::HeaderFile> given)
{
    std::error_code ignored;
    const Path current = fromNative(std::filesystem::current_path(ignored));
    std::vector<Path> folders;
    runtime::takeIncludeFolders(options, current, folders);
    folders.push_back(current);

    runtime::CompileUnit unit{.text = std::move(text), .options = options, .headers = std::move(given)};
    std::set<std::string> known;
    std::ranges::transform(unit.headers, std::inserter(known, known.end()), &runtime::HeaderFile::name);
    std::set<Path> used;
    const auto takeFrom = [&](const Path& folder, const std::string& name) {
        const std::string path = (folder / name).normalised().utf8();
        if (!known.contains(path) && known.size() < runtime::maxHeaders) {
            if (auto header = readHeader(folder / name)) {
                unit.headers.push_back({path, std::move(*header)});
                known.insert(path);
            }
        }
        return known.contains(path);
    };
    const auto follow = [&](std::string_view including, const Path& beside) {
        for (const runtime::IncludedName& included : runtime::includedNamesIn(including)) {
            const std::string name(included.name);
            const bool isGiven = !Path(name).isAbsolute() && known.contains(name);
            if (isGiven || (beside.isAbsolute() && takeFrom(beside, name))) {
                continue;
            }
            const auto found = std::ranges::find_if(folders, [&](const Path& each) { return takeFrom(each, name); });
            if (found != folders.end()) {
                used.insert(*found);
            }
        }
    };
    follow(unit.text, {});
    for (std::size_t index = 0; index < unit.headers.size(); ++index) { // NOLINT(modernize-loop-convert): it grows
        const runtime::HeaderFile header = unit.headers[index];
        follow(header.text, Path(header.name).parent());
    }
    for (const Path& folder : folders) {
        if (used.erase(folder) > 0) {
            unit.includeFolders.push_back((folder / "").normalised().utf8());
        }
    }
    return unit;
}

} // namespace ks::layer
