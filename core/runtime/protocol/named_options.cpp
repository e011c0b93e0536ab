#include "core/runtime/protocol/named_options.h"

#include "core/base/strings.h"
#include "core/runtime/protocol/build_options.h"

#include <algorithm>

namespace ks::runtime {
namespace {

/// "-D N=4" becomes "-DN=4".
std::vector<std::string> wholeOptions(const std::string& options)
{
    std::vector<std::string> whole;
    for (std::string& word : optionWords(options)) {
        if (!whole.empty() && (whole.back() == "-D" || whole.back() == "-U" || whole.back() == "-I")) {
            whole.back() += word;
        } else {
            whole.push_back(std::move(word));
        }
    }
    return whole;
}

std::pair<std::string, std::string> nameAndValue(const std::string& option)
{
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) {
        return {option, option.starts_with("-D") ? "1" : ""};
    }
    return {option.substr(0, equals), option.substr(equals + 1)};
}

bool isPlainDefine(std::string_view name, std::string_view value)
{
    if (value.starts_with('-')) {
        value.remove_prefix(1);
    }
    return !name.empty() && (name.front() < '0' || name.front() > '9') && std::ranges::all_of(name, isNameCharacter)
        && !name.starts_with("local_") && !value.empty()
        && std::ranges::all_of(value, [](char each) { return isNameCharacter(each) || each == '.'; });
}

} // namespace

NamedOptions namedOptions(const std::string& options)
{
    NamedOptions named;
    for (const std::string& option : wholeOptions(options)) {
        if (option.starts_with("-I")) {
            std::string& folders = named["-I"];
            folders += (folders.empty() ? "" : " ") + option.substr(2);
        } else {
            auto [name, value] = nameAndValue(option);
            named[name] = std::move(value);
        }
    }
    return named;
}

std::string withOptions(const std::string& options, const std::string& more)
{
    const NamedOptions replaced = namedOptions(more);
    std::vector<std::string> kept = wholeOptions(options);
    std::erase_if(kept, [&](const std::string& option) { return replaced.contains(nameAndValue(option).first); });
    return more.empty() ? options : std::string(trimmed(joined(kept, " ") + " " + more));
}

std::string canonicalOptions(const std::string& options)
{
    return joined(namedOptions(options), "\n", [](const auto& option) { return option.first + "=" + option.second; });
}

std::map<std::string, std::string> takeDefines(std::string& options)
{
    const std::vector<std::string> whole = wholeOptions(options);
    std::map<std::string, int> mentions;
    for (const std::string& option : whole) {
        if (option.starts_with("-D") || option.starts_with("-U")) {
            ++mentions[nameAndValue(option).first.substr(2)];
        }
    }
    std::map<std::string, std::string> defines;
    std::vector<std::string> kept;
    for (const std::string& option : whole) {
        const auto [flag, value] = nameAndValue(option);
        const std::string name = flag.starts_with("-D") ? flag.substr(2) : "";
        if (isPlainDefine(name, value) && mentions[name] == 1) {
            defines[name] = value;
        } else {
            kept.push_back(option);
        }
    }
    options = joined(kept, " ");
    return defines;
}

} // namespace ks::runtime
