#pragma once

#include "core/os/child_process.h"

namespace ks::kernels {

/// A link can die without a word to the far end, so a remote worker leaves after waiting this long for a request.
constexpr std::chrono::seconds remoteIdleLimit{600};

/// A name of the user's ssh configuration, user@host, or an ssh:// address. Never an option, or anything that a shell
/// would act on: ssh pastes the name into a ProxyCommand.
Result<> checkHostName(const std::string& host);

/// Runs the user's own ssh to start `there` on the host. The words of `there` are not quoted, so none may be a user's.
Result<os::Invocation> throughSsh(const std::string& host, const os::Invocation& there);

/// What it means that ssh has ended, before or after the worker's first answer.
Error remoteEnding(const std::string& host, os::ChildProcess& ssh, bool hadAnswered);

Text howToInstallWorker(const std::string& host);

} // namespace ks::kernels
