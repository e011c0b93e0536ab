#pragma once

#include "core/base/result.h"
#include "core/present/command_line.h"

#include <map>

namespace ks::kernels {

/// A machine that workers run on.
struct Host {
    /// As ssh takes it. Empty for this machine.
    std::string name;
    /// What the user would type there before a program: "module load cuda", or "srun --gres=gpu:1". It is the one
    /// text that the far shell is meant to act on.
    std::string prefix;
    /// Set for the worker, letter for letter.
    std::map<std::string, std::string> environment;

    bool isLocal() const { return name.empty(); }
    /// Whether the prefix asks a job scheduler, so that each worker waits for an allocation of its own.
    bool isScheduled() const;
    bool operator==(const Host&) const = default;
};

/// A name of the user's ssh configuration, user@host, or an ssh:// address. Never an option, or anything that a shell
/// would act on: ssh pastes the name into a ProxyCommand.
Result<> checkHostName(const std::string& name);

/// Checks what the user has typed. Each setting is NAME=VALUE, and may start with "export".
Result<Host> remoteHost(const std::string& name, std::string_view prefix, const std::vector<std::string>& settings);
/// The environment as such settings.
std::vector<std::string> settingsOf(const Host& host);

/// The prefix, ready for a command to follow it.
std::string prefixBeforeCommand(const Host& host);

/// "this machine", or the name.
Text machineText(const Host& host);

/// Adds --remote, --remote-prefix and --remote-env, each where there is one.
void addHostOptions(present::CommandLine& command, const Host& host);

} // namespace ks::kernels
