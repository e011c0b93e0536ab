#include "app/worker/system.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace ks::worker {
namespace {

/// A CPU driver keeps a whole work-group's private memory on one thread's stack, which a correct kernel can overflow.
void enlargeThreadStacks()
{
    constexpr std::size_t stackBytes = 128U << 20U;
    // Linking to it would keep the worker from starting on glibc 2.17, where the stacks stay as `ulimit -s` has them.
    const auto setDefault =
        reinterpret_cast<int (*)(const pthread_attr_t*)>(::dlsym(RTLD_DEFAULT, "pthread_setattr_default_np"));
    if (!setDefault) {
        return;
    }
    pthread_attr_t attributes;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_setstacksize(&attributes, stackBytes);
    setDefault(&attributes);
    ::pthread_attr_destroy(&attributes);
}

bool awaitEvent(pollfd watched, std::chrono::milliseconds limit)
{
    return TEMP_FAILURE_RETRY(::poll(&watched, 1, static_cast<int>(limit.count()))) > 0;
}

} // namespace

void prepareProcess()
{
    // Crashing kernels are routine here, and a core file would hold every buffer.
    const rlimit noCoreFile{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCoreFile);
    enlargeThreadStacks();
}

bool isStartedByHand()
{
    return ::isatty(STDIN_FILENO) != 0;
}

void exitAtOnce(int status)
{
    ::_exit(status);
}

ClientPipes takeClientPipes()
{
    const ClientPipes pipes{::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3), ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)};
    ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    return pipes;
}

int pipeOwnOutput()
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    ::dup2(ends[1], STDOUT_FILENO);
    ::close(ends[1]);
    return ends[0];
}

bool awaitBytes(int descriptor, std::chrono::milliseconds limit)
{
    return awaitEvent({descriptor, POLLIN, 0}, limit);
}

bool awaitHangUp(int descriptor, std::chrono::milliseconds limit)
{
    return awaitEvent({descriptor, POLLRDHUP, 0}, limit);
}

std::size_t readSome(int descriptor, std::span<char> target)
{
    const ssize_t count = TEMP_FAILURE_RETRY(::read(descriptor, target.data(), target.size()));
    return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
}

std::size_t writeSome(int descriptor, std::span<const char> bytes)
{
    const ssize_t count = TEMP_FAILURE_RETRY(::write(descriptor, bytes.data(), bytes.size()));
    return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
}

} // namespace ks::worker
