#pragma once

#include "core/base/native_path.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"

#include <QProcess>
#include <QTemporaryDir>

#include <netinet/in.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace ks::test {

/// A real sshd on loopback, with throw-away keys and a home of its own. While it lives, `ssh` reaches it as "far" and
/// "far2"; as "stranger" its key is unknown.
class SshServer {
public:
    SshServer()
        : m_pathBefore(qgetenv("PATH"))
        // ssh takes no variable that names its configuration.
        , m_ssh(os::findProgram("ssh").value().utf8() + " -F " + home().utf8() + "/config \"$@\"")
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
            << "\"\nForceCommand . " << folder << "/login; eval \"$SSH_ORIGINAL_COMMAND\"\n";
        runAtLogin(":");
        std::ofstream(toNative(home() / "known_hosts"))
            << "far " << std::ifstream(toNative(home() / "host.pub")).rdbuf();
        std::ofstream(toNative(home() / "config"))
            << "Host far far2\nHostKeyAlias far\nHost *\nHostName 127.0.0.1\nPort " << port << "\nIdentityFile "
            << folder << "/user\nIdentitiesOnly yes\nUserKnownHostsFile " << folder
            << "/known_hosts\nRequestTTY force\n"
            << "KexAlgorithms curve25519-sha256\nControlPath " << folder << "/master\n";
        wrapSsh("exec " + m_ssh);
        installWorker("exec " + worker());
        // sshd has a search path of its own, which lacks an Oclgrind that was only unpacked.
        if (const auto simulator = os::findProgram("oclgrind")) {
            writeScript(".local/bin/oclgrind", "exec '" + simulator->utf8() + "' \"$@\"");
        }
        qputenv("PATH", m_home.filePath("bin:").toUtf8() + m_pathBefore);

        // As root it needs this folder, which its service would make.
        std::error_code ignored;
        std::filesystem::create_directories(toNative("/run/sshd"), ignored);
        m_server.setProcessChannelMode(QProcess::MergedChannels);
        comeUp();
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
    /// As a shell's start-up file does.
    void runAtLogin(const std::string& script) const { writeScript("login", script); }

    /// The far search path gets only these tools: the system's, or those of one program such as busybox.
    void offerOnly(const std::string& program, const std::vector<std::string>& tools) const
    {
        std::filesystem::remove_all(toNative(home() / "tools"));
        std::filesystem::create_directory(toNative(home() / "tools"));
        for (const std::string& tool : tools) {
            std::filesystem::create_symlink(
                toNative(os::findProgram(program.empty() ? tool : program).value()), toNative(home() / "tools" / tool));
        }
        runAtLogin("PATH=$HOME/tools");
    }

    /// Also for root.
    void obeyPermissions() const
    {
        if (::geteuid() == 0) {
            runAtLogin(R"(exec setpriv --bounding-set=-dac_override,-dac_read_search sh -c "$SSH_ORIGINAL_COMMAND")");
        }
    }

    /// What goes to the host is added to the file "asked" in its home, and what comes back to "received".
    void keepTraffic() const
    {
        wrapSsh("tee -a " + home().utf8() + "/asked | " + m_ssh + " | tee -a " + home().utf8() + "/received");
    }

    void cutLinkAfter(std::size_t bytes) const
    {
        wrapSsh(m_ssh + " | { dd bs=1 status=none count=" + std::to_string(bytes) + "; kill $$; }");
    }

    /// With its sessions.
    void goDown()
    {
        killBelow(std::to_string(m_server.processId()));
        m_server.kill();
        m_server.waitForFinished();
        m_server.readAll();
    }

    void comeUp()
    {
        m_server.start("/usr/sbin/sshd", {"-D", "-e", "-f", m_home.filePath("sshd_config")});
        if (!m_server.waitForReadyRead() || !m_server.peek(4096).contains("listening")) {
            throw std::runtime_error("sshd does not start: " + m_server.readAll().toStdString());
        }
    }

private:
    static void killBelow(const std::string& process)
    {
        std::ifstream children("/proc/" + process + "/task/" + process + "/children");
        for (std::string child; children >> child;) {
            killBelow(child);
            ::kill(std::stoi(child), SIGKILL);
        }
    }

    void wrapSsh(const std::string& script) const
    {
        writeScript("bin/ssh", "export SSH_ASKPASS_REQUIRE=never; " + script);
    }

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
    std::string m_ssh;
    QProcess m_server;
};

} // namespace ks::test
