#include "core/base/path_spelling.h"

#include "core/base/remote_name.h"

#include <algorithm>
#include <cctype>

namespace ks {
namespace {

bool startsWithDrive(std::string_view name)
{
    return name.size() > 2 && name.substr(1, 2) == ":/" && std::isalpha(static_cast<unsigned char>(name[0])) != 0;
}

/// The length of "//server/share", or 0.
std::size_t shareLength(std::string_view name)
{
    if (name.size() < 3 || !name.starts_with("//") || name[2] == '/') {
        return 0;
    }
    const std::size_t serverEnd = std::min(name.find('/', 2), name.size());
    return std::min(name.find('/', serverEnd + 1), name.size());
}

} // namespace

std::string plainSpelling(std::string name, System system)
{
    if (system != System::Windows || !admittedHostOf(name).empty()) {
        return name;
    }
    std::ranges::replace(name, '\\', '/');
    if (constexpr std::string_view longShare = "//?/UNC/"; name.starts_with(longShare)) {
        name.replace(0, longShare.size(), "//");
    } else if (constexpr std::string_view longName = "//?/";
        name.starts_with(longName) && startsWithDrive(std::string_view(name).substr(longName.size()))) {
        name.erase(0, longName.size());
    }
    if (startsWithDrive(name)) {
        name[0] = static_cast<char>(std::toupper(name[0]));
    }
    return name;
}

std::string_view rootOf(std::string_view name, System system)
{
    std::size_t length = 0;
    if (const std::string_view host = admittedHostOf(name); !host.empty()) {
        length = host.size() + 1;
    } else if (system == System::Windows) {
        length = startsWithDrive(name) ? 2 : shareLength(name);
    }
    return name.substr(0, name.substr(length).starts_with('/') ? length + 1 : length);
}

} // namespace ks
