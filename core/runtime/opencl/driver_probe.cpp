#include "core/runtime/opencl/driver_probe.h"

#include "core/base/strings.h"
#include "core/os/bare/libraries.h"
#include "core/os/bare/own_copy.h"
#include "core/runtime/opencl/cl.h"

#include <CL/cl_icd.h>

namespace ks::runtime::opencl {
namespace {

constexpr std::chrono::seconds probeLimit{30};

/// The count of devices if the driver loads, and otherwise the reason.
std::string openAndCountDevices(const std::string& library)
{
    const auto driver = os::openLibrary(library);
    if (!driver) {
        return driver.error();
    }
    const auto lookUp =
        reinterpret_cast<void* (*)(const char*)>(os::findInLibrary(*driver, "clGetExtensionFunctionAddress"));
    if (!lookUp) {
        return "it has no entry point clGetExtensionFunctionAddress, so it is no OpenCL driver";
    }
    const auto listPlatforms =
        reinterpret_cast<cl_int (*)(cl_uint, cl_platform_id*, cl_uint*)>(lookUp("clIcdGetPlatformIDsKHR"));
    if (!listPlatforms) {
        return "it has no entry point clIcdGetPlatformIDsKHR, so no loader can use it";
    }
    cl_uint count = 0;
    if (listPlatforms(0, nullptr, &count) != CL_SUCCESS || count == 0) {
        return "0";
    }
    std::vector<cl_platform_id> platforms(count);
    listPlatforms(count, platforms.data(), nullptr);
    std::uint64_t devices = 0;
    for (cl_platform_id platform : platforms) {
        // Every object of a driver starts with its table of functions.
        const cl_icd_dispatch* functions = *reinterpret_cast<const cl_icd_dispatch**>(platform);
        if (functions->clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) == CL_SUCCESS) {
            devices += count;
        }
    }
    return std::to_string(devices);
}

std::string endingText(const os::CopysAnswer& answer)
{
    if (answer.timedOut) {
        return "it had not loaded after " + std::to_string(probeLimit.count()) + " s";
    }
    return std::string(answer.end.isSudden() ? "it crashes" : "it ends") + " the program that loads it, with "
        + os::endText(answer.end).english();
}

} // namespace

IcdState probeDriver(const std::string& library)
{
    IcdState state{.library = library};
    const auto answer = os::askOwnCopy({probeFlag, library});
    if (!answer) {
        state.reason = "no process could be started to open it: " + answer.error().message();
    } else if (answer->text.empty()) {
        state.reason = endingText(*answer);
        state.endsItsProcess = true;
    } else if (const auto devices = parseNumber<std::uint64_t>(answer->text)) {
        state.loaded = true;
        state.devices = *devices;
    } else {
        state.reason = answer->text;
    }
    return state;
}

void serveProbe(const std::string& library)
{
    os::answerAsCopy([&] { return openAndCountDevices(library); }, probeLimit);
}

} // namespace ks::runtime::opencl
