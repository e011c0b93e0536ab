#pragma once

#include "core/base/native_path.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"

#include <QProcess>
#include <QTemporaryDir>

#include <netinet/in.h>
#include <unistd.h>

#include <fstream>

namespace ks::test {

/// A real sshd on loopback, with throw-away keys and a home of its own. While it lives, `ssh` reaches it as "far" and
/// "far2"; as "stranger" its key is unknown.
class SshServer {
public:
    SshServer()
        : m_pathBefore(qgetenv("PATH"))
    {
        for (const char* key : {"host", "user"}) {
            QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", m_home.filePath(key)});
        }
        const std::string folder = home().utf8();
        const std::string port = std::to_string(freePort());
        std::ofstream(toNative(home() / "sshd_config"))
            << "ListenAddress 127.0.0.1:" << port << "\nHostKey " << folder << "/host\nAuthorizedKeysFile " << folder
            << "/user.pub\nStrictModes no\nPidFile none\nPasswordAuthentication no\nSetEnv HOME=" << folder
            << " KERNELSCOPE_LOCK_FOLDER=" << folder
            << " \"POCL_CACHE_DIR=" << qEnvironmentVariable("POCL_CACHE_DIR", m_home.filePath("pocl")).toStdString()
            << "\"\n";
        std::ofstream(toNative(home() / "known_hosts"))
            << "far " << std::ifstream(toNative(home() / "host.pub")).rdbuf();
        std::ofstream(toNative(home() / "config"))
            << "Host far far2\nHostKeyAlias far\nHost *\nHostName 127.0.0.1\nPort " << port << "\nIdentityFile "
            << folder << "/user\nIdentitiesOnly yes\nUserKnownHostsFile " << folder
            << "/known_hosts\nRequestTTY force\n"
            << "KexAlgorithms curve25519-sha256\nControlPath " << folder << "/master\n";
        // ssh takes no variable that names its configuration.
        writeScript("bin/ssh",
            "SSH_ASKPASS_REQUIRE=never exec " + os::findProgram("ssh").value().utf8() + " -F " + folder
                + "/config \"$@\"");
        installWorker("exec " + worker());
        qputenv("PATH", m_home.filePath("bin:").toUtf8() + m_pathBefore);

        // As root it needs this folder, which its service would make.
        std::error_code ignored;
        std::filesystem::create_directories(toNative("/run/sshd"), ignored);
        m_server.setProcessChannelMode(QProcess::MergedChannels);
        m_server.start("/usr/sbin/sshd", {"-D", "-e", "-f", m_home.filePath("sshd_config")});
        if (!m_server.waitForReadyRead() || !m_server.peek(4096).contains("listening")) {
            throw std::runtime_error("sshd does not start: " + m_server.readAll().toStdString());
        }
    }
    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;

    ~SshServer()
    {
        qputenv("PATH", m_pathBefore);
        m_server.kill();
        m_server.waitForFinished();
    }

    Path home() const { return text::toPath(m_home.path()); }
    /// The real one, as a word for a script.
    static std::string worker() { return "'" + (os::programFolder() / "kernelscope-worker").utf8() + "'"; }
    /// A shell script becomes the far end's worker.
    void installWorker(const std::string& script) const { writeScript(".local/bin/kernelscope-worker", script); }

private:
    static int freePort()
    {
        const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof(address);
        const bool bound = ::bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0
            && ::getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
        ::close(probe);
        return bound ? ntohs(address.sin_port) : throw std::runtime_error("loopback has no free port");
    }

    void writeScript(const Path& name, const std::string& script) const
    {
        std::filesystem::create_directories(toNative((home() / name).parent()));
        std::ofstream(toNative(home() / name)) << "#!/bin/sh\n" << script << "\n";
        std::filesystem::permissions(toNative(home() / name), std::filesystem::perms::owner_all);
    }

    QTemporaryDir m_home;
    QByteArray m_pathBefore;
    QProcess m_server;
};

} // namespace ks::test
