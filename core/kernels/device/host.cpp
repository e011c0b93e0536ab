#include "core/kernels/device/host.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <algorithm>

namespace ks::kernels {
namespace {

Result<std::pair<std::string, std::string>> parseSetting(std::string_view typed)
{
    std::string_view setting = trimmed(typed);
    if (setting.starts_with("export ")) {
        setting = trimmed(setting.substr(setting.find(' ')));
    }
    const std::size_t equals = setting.find('=');
    const std::string_view name = trimmed(setting.substr(0, equals));
    if (equals == std::string_view::npos || name.empty() || !leadingDigits(name).empty()
        || !std::ranges::all_of(name, isNameCharacter)) {
        return fail(ErrorKind::Usage, Text::tr("a variable is set as NAME=VALUE, not \"%1\"", typed));
    }
    return std::pair(std::string(name), std::string(trimmed(setting.substr(equals + 1))));
}

/// Whether the last command only changes the shell, and so would take the worker for one more argument.
bool endsWithPreparing(std::string_view prefix)
{
    constexpr auto commands = std::to_array<std::string_view>(
        {"module", "ml", "source", ".", "export", "unset", "set", "cd", "ulimit", "umask", "eval"});
    const auto words = shellWords(prefix.substr(prefix.find_last_of(";&|") + 1)).value_or(std::vector<std::string>());
    if (words.empty()) {
        return false;
    }
    // As in "conda activate" and "spack load".
    const bool activates = words.size() > 1 && (words[1] == "activate" || words[1] == "load");
    return activates || std::ranges::count(commands, words.front()) > 0;
}

} // namespace

bool Host::isScheduled() const
{
    constexpr auto schedulers =
        std::to_array<std::string_view>({"srun", "salloc", "qrsh", "bsub", "jsrun", "lrun", "aprun", "flux"});
    std::string words = prefix;
    std::ranges::replace_if(words, [](char each) { return contains(";&|'\"\t", {&each, 1}); }, ' ');
    return std::ranges::any_of(split(words, ' '),
        [&](std::string_view word) { return std::ranges::count(schedulers, word.substr(word.rfind('/') + 1)) > 0; });
}

Result<> checkHostName(const std::string& name)
{
    const auto allowed = [](char each) {
        return isNameCharacter(each) || (each & 0x80) != 0
            || std::string_view(".-@:/[]%+").find(each) != std::string_view::npos;
    };
    if (name.empty() || name.starts_with('-') || contains(name, "@-") || !std::ranges::all_of(name, allowed)) {
        return fail(ErrorKind::Usage,
            Text::tr("\"%1\" is no host name; give one as ssh takes it, such as user@host or ssh://host:2222, and put "
                     "options into ~/.ssh/config",
                name));
    }
    return {};
}

Result<Host> remoteHost(const std::string& name, std::string_view prefix, const std::vector<std::string>& settings)
{
    KS_CHECK(checkHostName(name));
    if (const auto words = shellWords(prefix); !words) {
        return fail(ErrorKind::Usage, Text::tr("in the command prefix, %1", words.error().message));
    }
    Host host{.name = name, .prefix = std::string(trimmed(prefix))};
    for (const std::string& setting : settings) {
        if (!trimmed(setting).empty()) {
            KS_TRY(parsed, parseSetting(setting));
            host.environment[parsed.first] = parsed.second;
        }
    }
    return host;
}

std::vector<std::string> settingsOf(const Host& host)
{
    std::vector<std::string> settings;
    settings.reserve(host.environment.size());
    for (const auto& [name, value] : host.environment) {
        settings.push_back(std::string(name).append("=").append(value));
    }
    return settings;
}

std::string prefixBeforeCommand(const Host& host)
{
    if (host.prefix.empty()) {
        return {};
    }
    return host.prefix + (endsWithPreparing(host.prefix) ? " && " : " ");
}

Text machineText(const Host& host)
{
    if (host.isLocal()) {
        return Text::tr("this machine");
    }
    return Text::of(host.name);
}

void addHostOptions(present::CommandLine& command, const Host& host)
{
    command.option("--remote", host.name).option("--remote-prefix", host.prefix);
    for (const std::string& setting : settingsOf(host)) {
        command.option("--remote-env", setting);
    }
}

} // namespace ks::kernels
