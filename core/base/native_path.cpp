#include "core/base/native_path.h"

#include "core/base/path_spelling.h"

#include <algorithm>

namespace ks {
namespace {

/// Windows takes 260 characters without the mark, and 248 for a folder.
constexpr std::size_t longestUnmarkedName = 240;

std::string windowsName(const Path& path)
{
    std::error_code ignored;
    Path whole = path;
    if (const std::string_view root = rootOf(path.utf8(), thisSystem); root.size() <= 1) {
        const Path current = fromNative(std::filesystem::current_path(ignored));
        whole = root.empty() ? current / path : Path(rootOf(current.utf8(), thisSystem)) / path.withoutRoot();
    }
    std::string name = path.utf8();
    if (whole.utf8().size() > longestUnmarkedName) {
        // Behind the mark, Windows resolves no dots.
        name = whole.normalised().utf8();
        name = name.starts_with("//") ? "//?/UNC" + name.substr(1) : "//?/" + name;
    }
    std::ranges::replace(name, '/', '\\');
    return name;
}

} // namespace

std::string nativeName(const Path& path)
{
    return onWindows && !path.empty() ? windowsName(path) : path.utf8();
}

std::filesystem::path toNative(const Path& path)
{
    const std::string name = nativeName(path);
    try {
        return std::u8string(name.begin(), name.end());
    } catch (const std::filesystem::filesystem_error&) {
        // Windows has no name for bytes that are not UTF-8, and the empty one is that of no file.
        return {};
    }
}

Path fromNative(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return std::string(text.begin(), text.end());
}

} // namespace ks
