#include "core/runtime/opencl/devices.h"

#include "core/base/strings.h"
#include "core/runtime/opencl/worker_log.h"

#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace ks::runtime::opencl {
namespace {

DeviceType typeOf(cl_device_type type)
{
    // A simulator claims every type at once, and should not be preferred as a GPU.
    switch (type & ~cl_device_type{CL_DEVICE_TYPE_DEFAULT}) {
    case CL_DEVICE_TYPE_GPU: return DeviceType::Gpu;
    case CL_DEVICE_TYPE_ACCELERATOR: return DeviceType::Accelerator;
    case CL_DEVICE_TYPE_CPU: return DeviceType::Cpu;
    default: return DeviceType::Other;
    }
}

WorkSize largestImagesOf(const cl::Device& device)
{
    if (device.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_FALSE) {
        return {};
    }
    return {device.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>(), device.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>(),
        device.getInfo<CL_DEVICE_IMAGE3D_MAX_WIDTH>(), device.getInfo<CL_DEVICE_IMAGE3D_MAX_HEIGHT>(),
        device.getInfo<CL_DEVICE_IMAGE3D_MAX_DEPTH>()};
}

/// They decide which drivers the loader finds, and which devices those show.
void logDriverVariables()
{
    constexpr std::array starts{"OCL_ICD_", "OPENCL_", "POCL_", "RUSTICL_", "CUDA_VISIBLE_DEVICES="};
    for (char* const* each = environ; *each; ++each) {
        const std::string setting = *each;
        if (std::ranges::any_of(starts, [&](const char* start) { return setting.starts_with(start); })) {
            logText("variable " + setting);
        }
    }
}

void logPlatform(const cl::Platform& platform)
{
    try {
        logText("platform " + platform.getInfo<CL_PLATFORM_NAME>() + ", " + platform.getInfo<CL_PLATFORM_VERSION>());
    } catch (const cl::Error& error) {
        logFailure(error);
    }
}

} // namespace

std::vector<cl::Platform> findPlatforms()
{
    cl_uint count = 0;
    if (!succeeded(::clGetPlatformIDs(0, nullptr, &count), "clGetPlatformIDs") || count == 0) {
        return {};
    }
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    return platforms;
}

std::vector<cl::Device> findDevices()
{
    logDriverVariables();
    std::vector<cl::Device> all;
    for (const cl::Platform& platform : findPlatforms()) {
        logPlatform(platform);
        // A driver whose hardware is absent must not hide the others.
        cl_uint count = 0;
        const cl_int status = ::clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
        if (succeeded(status, "clGetDeviceIDs") && count > 0) {
            std::vector<cl::Device> devices;
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
            all.insert(all.end(), devices.begin(), devices.end());
        }
    }
    return all;
}

DeviceInfo describe(const cl::Device& device, std::uint64_t index)
{
    const std::string extensions = device.getInfo<CL_DEVICE_EXTENSIONS>();
    std::istringstream names(extensions);
    const auto sizes = device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
    return {.index = index,
        .name = std::string(trimmed(device.getInfo<CL_DEVICE_NAME>())),
        .platform = cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>(),
        .type = typeOf(device.getInfo<CL_DEVICE_TYPE>()),
        .version = device.getInfo<CL_DEVICE_VERSION>(),
        .driver = device.getInfo<CL_DRIVER_VERSION>(),
        .computeUnits = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(),
        .clockMhz = device.getInfo<CL_DEVICE_MAX_CLOCK_FREQUENCY>(),
        .globalMemory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
        .largestBuffer = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
        .localMemory = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
        .largestGroup = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
        .largestGroupSizes = WorkSize(sizes.begin(), sizes.end()),
        .hasHalf = extensions.find("cl_khr_fp16") != std::string::npos,
        .hasDouble = extensions.find("cl_khr_fp64") != std::string::npos,
        .cacheBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>(),
        .largestConstantBuffer = device.getInfo<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>(),
        .largestImages = largestImagesOf(device),
        .extensions = {std::istream_iterator<std::string>(names), {}}};
}

} // namespace ks::runtime::opencl
