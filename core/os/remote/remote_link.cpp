#include "core/os/remote/remote_link.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/remote/fetch_scope.h"

namespace ks::os {
namespace {

constexpr std::string_view systemScript = R"(printf '%s\0' "$PWD" "$HOME"
for tool in find tar head stat; do command -v $tool >/dev/null && printf '%s ' $tool; done
find / -maxdepth 0 -printf 'printf ' 2>/dev/null)";

Result<RemoteSystem> askSystem(const std::string& host, RemoteShell& shell, const Task& task)
{
    KS_TRY(reply, shell.run(systemScript, mebibyte, task));
    const std::vector<std::string_view> fields = split(reply, '\0');
    if (fields.size() != 3 || !fields[0].starts_with('/')) {
        return shell.garbled();
    }
    RemoteSystem system{.loginFolder = std::string(fields[0]),
        .home = std::string(fields[1].starts_with('/') ? fields[1] : fields[0]),
        .hasGnuFind = contains(fields[2], "printf"),
        .hasHead = contains(fields[2], "head")};
    for (const std::string_view tool : {"find", "tar", system.hasGnuFind ? "find" : "stat"}) {
        if (!contains(fields[2], tool)) {
            return badInput(Text::tr("%1 has no %2 on its search path, which reading its files needs", host, tool));
        }
    }
    return system;
}

} // namespace

RemoteLink::RemoteLink(std::string host)
    : m_host(std::move(host))
{
}

Result<> RemoteLink::connect(const Task& task)
{
    // The system's clock, as the steady one stands still while a laptop sleeps.
    const bool wasIdle = std::chrono::system_clock::now() > m_lastAnswer + std::chrono::milliseconds(500);
    if (m_shell && (!wasIdle || m_shell->answers(task))) {
        return {};
    }
    if (m_shell) {
        m_shell->cut();
    }
    KS_SET(m_shell, RemoteShell::connect(m_host, task));
    KS_SET(m_system, askSystem(m_host, *m_shell, task));
    return {};
}

Result<> RemoteLink::inTurn(const Talk& talk)
{
    const std::optional<Task> scoped = FetchScope::current();
    const Task task = scoped.value_or(Task());
    const Deadline windowsLimit = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    std::unique_lock turn(m_turn, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(20))) {
        if (task.stopped()) {
            return cancelled();
        }
        if (!scoped && std::chrono::steady_clock::now() > windowsLimit) {
            return badInput(Text::tr("the link to %1 is busy; try again when its transfer has ended", m_host));
        }
    }
    if (task.stopped()) {
        return cancelled();
    }
    if (m_lastFailure && !scoped) {
        return Failure(*m_lastFailure);
    }

    // The shell is held apart meanwhile, so that an exception leaves none behind in the middle of a reply.
    Result<> done = connect(task);
    std::unique_ptr<RemoteShell> shell = std::move(m_shell);
    if (done) {
        done = talk(*shell, m_system, task);
    }
    m_lastFailure.reset();
    if (done) {
        m_shell = std::move(shell);
        m_lastAnswer = std::chrono::system_clock::now();
    } else if (shell) {
        shell->cut();
    }
    if (!done && done.error().kind == ErrorKind::Input) {
        m_lastFailure = done.error();
    }
    return done;
}

} // namespace ks::os
