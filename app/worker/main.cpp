#include "app/worker/kernel_output.h"
#include "app/worker/watchdog.h"
#include "core/base/strings.h"
#include "core/runtime/opencl/driver_probe.h"
#include "core/runtime/opencl/runtime.h"
#include "core/runtime/opencl/sample_program.h"
#include "core/runtime/opencl/worker_log.h"

#include <cstdio>

namespace ks::worker {
namespace {

[[noreturn]] void serve()
{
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
    exitAtOnce(0);
}

int start(const std::vector<std::string>& arguments)
{
    prepareProcess();
    if (arguments.size() == 2 && arguments[0] == runtime::opencl::probeFlag) {
        runtime::opencl::serveProbe(arguments[1]);
    }
    if (arguments.size() == 2 && arguments[0] == runtime::sampleLaunchFlag) {
        return runtime::opencl::runSampleProgram(parseNumber<std::uint64_t>(arguments[1]).value_or(0));
    }
    if (!arguments.empty() || isStartedByHand()) {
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
