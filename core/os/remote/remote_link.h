#pragma once

#include "core/os/remote/remote_shell.h"

#include <mutex>

namespace ks::os {

/// What a host is like, as far as reading its files goes.
struct RemoteSystem {
    /// Where a login starts, and so where a relative path does.
    std::string loginFolder;
    std::string home;
    /// GNU's find describes files by itself. BusyBox's needs stat for it.
    bool hasGnuFind = false;
    bool hasHead = false;
};

/// The connection to a host, which threads take turns at. It is made when first needed, and anew after it has failed.
class RemoteLink {
public:
    explicit RemoteLink(std::string host);

    const std::string& host() const { return m_host; }

    using Talk = std::function<Result<>(RemoteShell& shell, const RemoteSystem& system, const Task& task)>;
    /// Runs under the task of this thread's FetchScope. An error from `talk` closes the connection.
    /// A thread with no scope is the window's: it does not wait long for its turn, nor try a link that has just failed.
    Result<> inTurn(const Talk& talk);

private:
    Result<> connect(const Task& task);

    std::string m_host;
    std::timed_mutex m_turn;
    std::unique_ptr<RemoteShell> m_shell;
    RemoteSystem m_system;
    std::chrono::system_clock::time_point m_lastAnswer;
    std::optional<Error> m_lastFailure;
};

} // namespace ks::os
