#include "core/os/ssh.h"

#include "core/base/system.h"

namespace ks::os {

Result<Invocation> sshInvocation(const std::string& host, const std::string& command)
{
    const auto ssh = findProgram("ssh");
    if (!ssh && onWindows) {
        return badInput(Text::tr(
            "reaching %1 needs ssh on the search path; add OpenSSH Client under Windows' optional features", host));
    }
    if (!ssh) {
        return badInput(Text::tr("reaching %1 needs ssh on the search path; install the package openssh-client", host));
    }
    // A host's entry may ask for a terminal, a command or forwarded ports, none of which suits a pipe. And as a master,
    // this ssh would cut every session that had joined it when it ends; it still joins the user's own.
    Invocation invocation{.program = *ssh,
        .arguments = {"-T", "-x", "-o", "ClearAllForwardings=yes", "-o", "RemoteCommand=none", "-o", "ControlMaster=no",
            "-o", "PermitLocalCommand=no", "-o", "ServerAliveInterval=10", "-o", "ServerAliveCountMax=3", "--", host,
            command}};
    if (onWindows) {
        // There it has a hidden console, on which it would wait unseen for an answer.
        invocation.arguments.insert(invocation.arguments.begin(), {"-o", "BatchMode=yes"});
    }
    return invocation;
}

bool isSshFailure(const ProgramEnd& end)
{
    constexpr int sshFailureStatus = 255;
    return end.isSudden() || end.status == sshFailureStatus;
}

Text loginFailureText(const std::string& host, const Text& why)
{
    // No key helps where the host was never reached. OpenSSH does not translate its messages.
    const std::string words = why.english();
    if (words.find("ssh: connect to host") != std::string::npos
        || words.find("ssh: Could not resolve hostname") != std::string::npos) {
        return Text::tr("ssh cannot log in to %1: %2\nCheck the host's name, its port and the network.", host, why);
    }
    return Text::tr("ssh cannot log in to %1: %2\nIt must work without a prompt: run \"ssh %1\" once to "
                    "accept the host's key, and keep your own key in an agent.",
        host, why);
}

Text lostLinkText(const std::string& host, const Text& why)
{
    return Text::tr("the link to %1 was lost: %2", host, why);
}

} // namespace ks::os
