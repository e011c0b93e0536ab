// Stands in for Windows' ssh.exe under wine, and starts Linux's ssh. wine gives a Linux program no pipe, but does give
// it a socket. KERNELSCOPE_TEST_SSH names a folder, as Linux does, which holds the file "config".

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <fcntl.h>
#include <io.h>
#include <winsock2.h>

#include <array>
#include <fstream>
#include <iostream>
#include <thread>

namespace {

struct SocketPair {
    SOCKET ours;
    SOCKET its;
};

SocketPair connectOnLoopback()
{
    WSADATA ignored{};
    ::WSAStartup(MAKEWORD(2, 2), &ignored);
    sockaddr_in address{.sin_family = AF_INET};
    address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
    auto* general = reinterpret_cast<sockaddr*>(&address);
    int size = sizeof(address);
    const SOCKET listener = ::socket(AF_INET, SOCK_STREAM, 0);
    const SOCKET ours = ::socket(AF_INET, SOCK_STREAM, 0);
    if (::bind(listener, general, size) != 0 || ::listen(listener, 1) != 0
        || ::getsockname(listener, general, &size) != 0 || ::connect(ours, general, size) != 0) {
        std::abort();
    }
    const SocketPair pair{ours, ::accept(listener, nullptr, nullptr)};
    for (const SOCKET each : {pair.ours, pair.its}) {
        constexpr char on = 1;
        ::setsockopt(each, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
    }
    return pair;
}

void startRealSsh(std::span<char*> arguments, const std::string& leavings, SOCKET streams)
{
    std::string line = "sh -c "
        + ks::windowsArgument(
            R"(/usr/bin/ssh -F "$KERNELSCOPE_TEST_SSH/config" "$@" 2>"$0.errors"; echo $? >"$0.status")")
        + " " + ks::windowsArgument(leavings) + " " + ks::joined(arguments, " ", ks::windowsArgument);
    auto* handle = reinterpret_cast<HANDLE>(streams); // NOLINT(performance-no-int-to-ptr): a socket is a handle.
    STARTUPINFOA startUp{
        .cb = sizeof(STARTUPINFOA), .dwFlags = STARTF_USESTDHANDLES, .hStdInput = handle, .hStdOutput = handle};
    PROCESS_INFORMATION started{};
    ::CreateProcessA(R"(Z:\bin\sh)", line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startUp, &started);
    ::closesocket(streams);
}

void copyInputTo(SOCKET socket)
{
    std::array<char, 65536> piece{};
    for (int count = 0; (count = ::_read(0, piece.data(), piece.size())) > 0;) {
        ::send(socket, piece.data(), count, 0);
    }
    ::shutdown(socket, SD_SEND);
}

} // namespace

int main(int argc, char** argv)
{
    ::_setmode(0, _O_BINARY);
    ::_setmode(1, _O_BINARY);
    const std::string leavings =
        std::string(std::getenv("KERNELSCOPE_TEST_SSH")) + "/ssh-" + std::to_string(::GetCurrentProcessId());
    const SocketPair sockets = connectOnLoopback();
    startRealSsh(std::span(argv, argv + argc).subspan(1), leavings, sockets.its);
    std::thread copier(copyInputTo, sockets.ours);
    std::array<char, 65536> piece{};
    for (int count = 0; (count = ::recv(sockets.ours, piece.data(), piece.size(), 0)) > 0;) {
        ::_write(1, piece.data(), count);
    }
    std::cerr << std::ifstream("Z:" + leavings + ".errors").rdbuf();
    UINT status = 255;
    std::ifstream("Z:" + leavings + ".status") >> status;
    // As Windows' ssh is reported to, it stays after a command until its input ends.
    if (status != 255) {
        copier.join();
    }
    ::TerminateProcess(::GetCurrentProcess(), status);
}
