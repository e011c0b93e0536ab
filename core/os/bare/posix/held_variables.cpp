#include "core/os/bare/posix/held_variables.h"

#include <unistd.h>

#include <cstdlib>
#include <string_view>
#include <vector>

// KERNELSCOPE_HELD_NAME is empty if NAME was not set, and otherwise a mark and then its value, which may be empty too.

namespace ks::os {
namespace {

constexpr std::string_view heldPrefix = "KERNELSCOPE_HELD_";
constexpr char wasSetMark = ':';

void setOrRemoveVariable(const std::string& name, const std::optional<std::string>& value)
{
    if (value) {
        ::setenv(name.c_str(), value->c_str(), 1);
    } else {
        ::unsetenv(name.c_str());
    }
}

} // namespace

void holdVariable(const std::string& name, const std::optional<std::string>& value)
{
    const char* users = std::getenv(name.c_str());
    setOrRemoveVariable(std::string(heldPrefix) + name, users ? wasSetMark + std::string(users) : "");
    setOrRemoveVariable(name, value);
}

void restoreHeldVariables()
{
    std::vector<std::string> settings;
    for (char* const* each = environ; *each; ++each) {
        if (std::string_view(*each).starts_with(heldPrefix)) {
            settings.emplace_back(*each);
        }
    }
    for (const std::string& setting : settings) {
        const std::string keeper = setting.substr(0, setting.find('='));
        std::optional<std::string> users;
        if (const std::size_t mark = keeper.size() + 1; mark < setting.size()) {
            users = setting.substr(mark + 1);
        }
        setOrRemoveVariable(keeper.substr(heldPrefix.size()), users);
        setOrRemoveVariable(keeper, std::nullopt);
    }
}

} // namespace ks::os
