#pragma once

#include "core/os/child_process.h"

namespace ks::os {

/// The user's own ssh, set to run the command in the host's login shell, with nothing but its streams attached.
Result<Invocation> sshInvocation(const std::string& host, const std::string& command);

/// Whether ssh itself has failed, and not the command.
bool isSshFailure(const ProgramEnd& end);
/// `why` is what ssh said.
Text loginFailureText(const std::string& host, const Text& why);
Text lostLinkText(const std::string& host, const Text& why);

} // namespace ks::os
