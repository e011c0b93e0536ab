#include "app/worker/kernel_output.h"
#include "app/worker/watchdog.h"
#include "core/base/strings.h"
#include "core/runtime/opencl/driver_probe.h"
#include "core/runtime/opencl/runtime.h"
#include "core/runtime/opencl/sample_program.h"
#include "core/runtime/opencl/worker_log.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>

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

[[noreturn]] void serve()
{
    enlargeThreadStacks();
    Channel channel;
    KernelOutput output;
    Watchdog watchdog(channel);
    runtime::opencl::sendLogTo([&](std::string text) { channel.send(runtime::LogText{std::move(text)}); });
    runtime::opencl::Runtime runtime([&](auto fromNow) { watchdog.setDeadline(fromNow); },
        [&](bool waits) { channel.send(runtime::Waiting{waits}); });
    while (auto body = channel.receive()) {
        const auto request = runtime::decodeRequest(*body);
        // It may hold every buffer once more.
        body.reset();
        runtime::Reply reply;
        if (request) {
            reply = runtime.answer(*request);
        } else {
            reply = runtime::Refused{ErrorKind::Device, request.error().message};
        }
        auto printed = output.take();
        if (auto* ran = std::get_if<runtime::Ran>(&reply)) {
            ran->output = std::move(printed.text);
            ran->outputCut = printed.cut;
        }
        channel.send(reply);
    }
    // No destructor may run, because a driver can hang while it releases what a faulty kernel has used.
    ::_exit(0);
}

int start(const std::vector<std::string>& arguments)
{
    // Crashing kernels are routine here, and a core file would hold every buffer.
    const rlimit noCoreFile{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCoreFile);
    if (arguments.size() == 2 && arguments[0] == runtime::opencl::probeFlag) {
        runtime::opencl::serveProbe(arguments[1].c_str());
    }
    if (arguments.size() == 2 && arguments[0] == runtime::sampleLaunchFlag) {
        return runtime::opencl::runSampleProgram(parseNumber<std::uint64_t>(arguments[1]).value_or(0));
    }
    if (!arguments.empty() || ::isatty(STDIN_FILENO) != 0) {
        static_cast<void>(std::fputs("kernelscope-worker is started by kernelscope and kernelscope-cli.\n", stderr));
        return 2;
    }
    serve();
}

} // namespace
} // namespace ks::worker

int main(int argc, char** argv)
{
    try {
        return ks::worker::start({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
