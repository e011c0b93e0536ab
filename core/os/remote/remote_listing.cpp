#include "core/os/remote/remote_listing.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <algorithm>

// A record is "LINK TYPE SIZE DEVICE INODE MODIFIED CHANGED NAME//\n". A name may hold a line end, and BusyBox's stat
// cannot print a zero byte, but no name holds two slashes in a row.

namespace ks::os {
namespace {

constexpr std::string_view recordEnd = "//\n";

/// "1767225600.25" has seconds and a fraction, which BusyBox leaves out.
std::optional<std::int64_t> nanosecondsOf(std::string_view time)
{
    const std::size_t point = std::min(time.find('.'), time.size());
    std::string fraction(time.substr(std::min(point + 1, time.size())));
    fraction.resize(9, '0');
    const auto seconds = parseNumber<std::int64_t>(time.substr(0, point));
    const auto rest = parseNumber<std::uint32_t>(fraction);
    if (!seconds || !rest) {
        return std::nullopt;
    }
    return *seconds % 4'000'000'000 * 1'000'000'000 + *rest;
}

/// find gives a letter, and stat the mode in hexadecimal.
RemoteEntry::Type typeOf(std::string_view field)
{
    const bool isMode = field.size() == 4;
    if (field == "f" || (isMode && field.front() == '8')) {
        return RemoteEntry::Type::File;
    }
    if (field == "d" || (isMode && field.front() == '4')) {
        return RemoteEntry::Type::Folder;
    }
    return field == "l" ? RemoteEntry::Type::Absent : RemoteEntry::Type::Other;
}

std::optional<ListedEntry> parseRecord(std::string_view record)
{
    std::array<std::string_view, 7> fields;
    for (std::string_view& field : fields) {
        const std::size_t space = record.find(' ');
        if (space == std::string_view::npos) {
            return std::nullopt;
        }
        field = record.substr(0, space);
        record.remove_prefix(space + 1);
    }
    const auto size = parseNumber<std::uint64_t>(fields[2]);
    const auto device = parseNumber<std::uint64_t>(fields[3]);
    const auto inode = parseNumber<std::uint64_t>(fields[4]);
    const auto modified = nanosecondsOf(fields[5]);
    const auto changed = nanosecondsOf(fields[6]);
    if (!size || !device || !inode || !modified || !changed) {
        return std::nullopt;
    }
    const std::string_view name = record.starts_with("./") ? record.substr(2) : "";
    const auto isOdd = [](std::string_view part) { return part.empty() || part == "." || part == ".."; };
    if (!name.empty() && std::ranges::any_of(split(name, '/'), isOdd)) {
        return std::nullopt;
    }
    return ListedEntry{std::string(name),
        {.type = typeOf(fields[1]),
            .isLink = fields[0] == "L",
            .stamp = {.size = *size, .inode = *inode, .modifiedNs = *modified},
            .device = *device,
            .changedNs = *changed}};
}

} // namespace

std::string listingScript(const std::string& path, ListingDepth depth, bool hasGnuFind)
{
    const std::string describe = hasGnuFind ? R"(exec find -L "$@" -maxdepth 0 -printf "$0 %y %s %D %i %T@ %C@ %p//\n")"
                                            : R"(exec stat -L -c "$0 %f %s %d %i %Y %Z %n//" "$@")";
    const std::string quoted = shellWord(path);
    const std::string denied = "exit " + std::to_string(deniedStatus);
    if (depth == ListingDepth::Itself) {
        return "link=N; [ -h " + quoted + " ] && link=L; sh -c '" + describe + "' $link " + quoted
            + " 2>/dev/null && exit; case $(find " + quoted + " -maxdepth 0 2>&1) in *'Permission denied') " + denied
            + "; esac";
    }
    const std::string find = depth == ListingDepth::OneLevel ? "find . -mindepth 1 -maxdepth 1" : "find . -mindepth 1";
    const std::string each = " -exec sh -c '" + describe + "' ";
    return "exec 2>/dev/null; cd " + quoted + " && [ -r . ] || " + denied + "; " + find + " -type l" + each + "L {} +; "
        + find + " ! -type l" + each + "N {} +";
}

std::vector<ListedEntry> takeListedEntries(std::string& output)
{
    std::vector<ListedEntry> entries;
    std::size_t start = 0;
    for (std::size_t end = output.find(recordEnd); end != std::string::npos; end = output.find(recordEnd, start)) {
        if (auto listed = parseRecord(std::string_view(output).substr(start, end - start))) {
            entries.push_back(std::move(*listed));
        }
        start = end + recordEnd.size();
    }
    output.erase(0, start);
    return entries;
}

} // namespace ks::os
