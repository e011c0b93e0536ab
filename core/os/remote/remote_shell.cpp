#include "core/os/remote/remote_shell.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/ssh.h"

#include <QUuid>

#include <utility>

namespace ks::os {
namespace {

constexpr std::size_t statusDigits = 3;
constexpr std::chrono::seconds loginPatience{60};
constexpr std::chrono::seconds silenceToReport{10};
constexpr std::chrono::seconds pingPatience{10};

} // namespace

RemoteShell::RemoteShell(std::string host, std::unique_ptr<ChildProcess> ssh)
    : m_host(std::move(host))
    , m_ssh(std::move(ssh))
    , m_mark(QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
}

Result<std::unique_ptr<RemoteShell>> RemoteShell::connect(const std::string& host, const Task& task)
{
    task.report({Text::tr("Connecting to %1", host)});
    KS_TRY(invocation, sshInvocation(host, "sh"));
    KS_TRY(ssh, ChildProcess::start(invocation));
    std::unique_ptr<RemoteShell> shell(new RemoteShell(host, std::move(ssh)));
    shell->m_deadline = std::chrono::steady_clock::now() + loginPatience;
    if (const auto greeting = shell->run(":", mebibyte, task); !greeting) {
        shell->cut();
        return Failure(greeting.error());
    }
    shell->m_deadline = Deadline::max();
    shell->m_hasAnswered = true;
    return shell;
}

void RemoteShell::send(std::string_view script)
{
    m_status.reset();
    m_ssh->write(
        "(LC_ALL=C; export LC_ALL; " + std::string(script) + "\n) </dev/null; printf '%s%03d' " + m_mark + " $?\n");
}

Result<std::string_view> RemoteShell::receive(const Task& task)
{
    m_received.erase(0, std::exchange(m_handedOut, 0));
    while (!m_status) {
        const std::size_t markAt = m_received.find(m_mark);
        if (markAt == 0 && m_received.size() >= m_mark.size() + statusDigits) {
            m_status = parseNumber<int>(m_received.substr(m_mark.size(), statusDigits)).value_or(1);
            m_received.clear();
            break;
        }
        // The last bytes may be the start of the mark.
        m_handedOut =
            markAt != std::string::npos ? markAt : m_received.size() - std::min(m_received.size(), m_mark.size());
        if (m_handedOut > 0) {
            break;
        }
        KS_CHECK(awaitMore(task));
    }
    return std::string_view(m_received).substr(0, m_handedOut);
}

Result<> RemoteShell::awaitMore(const Task& task)
{
    using enum ChildProcess::Outcome;
    const Deadline quiet = std::chrono::steady_clock::now() + silenceToReport;
    ChildProcess::Outcome outcome = m_ssh->read(1, m_received, std::min(quiet, m_deadline), task);
    if (outcome == TimedOut && quiet < m_deadline) {
        // ssh notices a dead link itself. A busy disk there may take any time, as one here may.
        task.report({.activity = Text::tr("Waiting for %1", m_host), .isWait = true});
        outcome = m_ssh->read(1, m_received, m_deadline, task);
    }
    if (outcome == Stopped) {
        return cancelled();
    }
    if (outcome == Ended) {
        return ended();
    }
    if (outcome == TimedOut) {
        return badInput(loginFailureText(m_host, Text::tr("no shell answered in %1 s", loginPatience.count())));
    }
    // A deadline that has passed takes what is there already.
    m_ssh->read(mebibyte, m_received, Deadline::min(), task);
    return {};
}

Failure RemoteShell::ended()
{
    const std::string said = m_ssh->errorTail();
    const Text why = said.empty() ? endText(m_ssh->ending()) : Text::of(said);
    if (m_hasAnswered) {
        return badInput(lostLinkText(m_host, why));
    }
    if (isSshFailure(m_ssh->ending())) {
        return badInput(loginFailureText(m_host, why));
    }
    return badInput(Text::tr("the login on %1 ended before it started sh: %2", m_host, why));
}

Failure RemoteShell::garbled() const
{
    return badInput(Text::tr("a reply from %1 is garbled, so the link was closed", m_host));
}

Result<std::string> RemoteShell::run(std::string_view script, std::uint64_t mostBytes, const Task& task)
{
    send(script);
    std::string output;
    while (!m_status) {
        KS_TRY(piece, receive(task));
        output += piece;
        if (output.size() > mostBytes) {
            return garbled();
        }
    }
    return output;
}

bool RemoteShell::answers(const Task& task)
{
    m_deadline = std::chrono::steady_clock::now() + pingPatience;
    const bool answered = run(":", mebibyte, task).has_value();
    m_deadline = Deadline::max();
    return answered;
}

} // namespace ks::os
