#pragma once

#include "core/os/child_process.h"

namespace ks::os {

/// A POSIX shell on a host, at the far end of one ssh. It runs one script at a time, so that a hundred questions cost
/// one login. After an error it is of no more use.
class RemoteShell {
public:
    /// What the far side's start-up files print is skipped.
    static Result<std::unique_ptr<RemoteShell>> connect(const std::string& host, const Task& task);

    const std::string& host() const { return m_host; }

    /// The script runs in a subshell and reads nothing. Take all of its output before the next one.
    void send(std::string_view script);
    /// The next piece of the output, which holds until the next call. Empty at its end.
    Result<std::string_view> receive(const Task& task);
    /// The script's exit status, once its output has ended.
    int status() const { return m_status.value_or(0); }

    /// Sends the script, and returns all of its output.
    Result<std::string> run(std::string_view script, std::uint64_t mostBytes, const Task& task);
    /// False if the link has died while nothing was asked, as it does when a laptop sleeps.
    bool answers(const Task& task);
    /// For a reply that makes no sense.
    Failure garbled() const;
    /// Ends ssh at once, whatever is on its way.
    void cut() { m_ssh->kill(); }

private:
    RemoteShell(std::string host, std::unique_ptr<ChildProcess> ssh);
    Result<> awaitMore(const Task& task);
    Failure ended();

    std::string m_host;
    std::unique_ptr<ChildProcess> m_ssh;
    /// Follows each script's output, before its status. It is random, so that no file holds it.
    std::string m_mark;
    std::string m_received;
    std::size_t m_handedOut = 0;
    std::optional<int> m_status;
    Deadline m_deadline = Deadline::max();
    bool m_hasAnswered = false;
};

} // namespace ks::os
