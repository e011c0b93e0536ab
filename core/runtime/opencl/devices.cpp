#include "core/runtime/opencl/devices.h"

#include "core/base/strings.h"
#include "core/os/bare/machine.h"
#include "core/runtime/opencl/worker_log.h"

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

std::string boardOf(const cl::Device& device)
{
    constexpr cl_device_info boardNameAmd = 0x4038;
    const auto name = askDevice<std::array<char, 256>>(device, boardNameAmd);
    return name ? std::string(trimmed({name->begin(), std::ranges::find(*name, '\0')})) : "";
}

std::optional<std::uint64_t> freeMemoryOf(const cl::Device& device)
{
    // In kibibytes: all that is free, then the largest block.
    constexpr cl_device_info freeMemoryAmd = 0x4039;
    const auto free = askDevice<std::array<std::size_t, 2>>(device, freeMemoryAmd);
    if (!free || free->front() == 0) {
        return std::nullopt;
    }
    return free->front() * 1024;
}

bool hasNonUniformGroups(const cl::Device& device, const DeviceInfo& info)
{
    // OpenCL 2 requires them, and 3.0 has made them a choice.
    constexpr cl_device_info nonUniformSupport = 0x1065;
    return info.version.starts_with("OpenCL 2.") || info.has("cl_arm_non_uniform_work_group_size")
        || askDevice<cl_bool>(device, nonUniformSupport).value_or(CL_FALSE) != CL_FALSE;
}

/// Domain, bus and device, by whichever extension the driver has.
std::optional<std::array<cl_uint, 3>> pciAddressOf(const cl::Device& device, const DeviceInfo& info)
{
    constexpr cl_device_info busInfoKhr = 0x410F;
    constexpr cl_device_info busNv = 0x4008;
    constexpr cl_device_info slotNv = 0x4009;
    constexpr cl_device_info domainNv = 0x400A;
    constexpr cl_device_info topologyAmd = 0x4037;
    if (info.has("cl_khr_pci_bus_info")) {
        if (const auto address = askDevice<std::array<cl_uint, 4>>(device, busInfoKhr)) {
            return std::array{(*address)[0], (*address)[1], (*address)[2]};
        }
    }
    if (info.has("cl_nv_device_attribute_query")) {
        if (const auto bus = askDevice<cl_uint>(device, busNv)) {
            return std::array{
                askDevice<cl_uint>(device, domainNv).value_or(0), *bus, askDevice<cl_uint>(device, slotNv).value_or(0)};
        }
    }
    if (info.has("cl_amd_device_attribute_query")) {
        // It starts with 1 for a PCI address, and ends with a byte each for the bus, the device and the function.
        if (const auto topology = askDevice<std::array<cl_uchar, 24>>(device, topologyAmd);
            topology && topology->front() == 1) {
            return std::array<cl_uint, 3>{0, (*topology)[21], (*topology)[22]};
        }
    }
    return std::nullopt;
}

std::optional<std::string> uuidOf(const cl::Device& device, const DeviceInfo& info)
{
    using Uuid = std::array<std::uint64_t, 2>;
    constexpr cl_device_info uuidKhr = 0x106A;
    const Uuid uuid = info.has("cl_khr_device_uuid") ? askDevice<Uuid>(device, uuidKhr).value_or(Uuid()) : Uuid();
    if (uuid == Uuid()) {
        return std::nullopt;
    }
    return joined(uuid, "-");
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

std::vector<Variable> driverVariables()
{
    constexpr std::array starts{"OCL_ICD_", "OPENCL_LAYER", "OPENCL_VENDOR_PATH=", "POCL_", "RUSTICL_",
        "LP_CL=", "CL_CONFIG_", "CUDA_VISIBLE_DEVICES=", "CUDA_DEVICE_ORDER=", "CUDA_CACHE_",
        "ROCR_VISIBLE_DEVICES=", "GPU_DEVICE_ORDINAL=", "GPU_MAX_", "HSA_", "AMD_OCL_",
        "ZE_AFFINITY_MASK=", "NEOReadDebugKeys=", "NEO_CACHE_", "IGC_"};
    std::vector<Variable> variables;
    for (const auto& [name, value] : os::ownEnvironment()) {
        const std::string setting = name + "=";
        if (std::ranges::any_of(starts, [&](const char* start) { return setting.starts_with(start); })) {
            variables.push_back({name, value});
        }
    }
    return variables;
}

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
    for (const Variable& variable : driverVariables()) {
        logText("variable " + variable.name + "=" + variable.value);
    }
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
    DeviceInfo info{.index = index,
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
        .hasHalf = contains(extensions, "cl_khr_fp16"),
        .hasDouble = contains(extensions, "cl_khr_fp64"),
        .cacheBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>(),
        .largestConstantBuffer = device.getInfo<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>(),
        .largestImages = largestImagesOf(device),
        .extensions = {std::istream_iterator<std::string>(names), {}},
        .timerResolutionNs = device.getInfo<CL_DEVICE_PROFILING_TIMER_RESOLUTION>(),
        .host = {.cores = os::usableCores(), .freeMemory = os::freeMemory()}};
    info.hasNonUniformGroups = hasNonUniformGroups(device, info);
    info.sharesHostMemory = info.type == DeviceType::Cpu
        || askDevice<cl_bool>(device, CL_DEVICE_HOST_UNIFIED_MEMORY).value_or(CL_FALSE) != CL_FALSE;
    if (info.has("cl_amd_device_attribute_query")) {
        info.board = boardOf(device);
        info.freeMemory = freeMemoryOf(device);
    }
    return info;
}

std::string identityOf(const std::vector<cl::Device>& devices, std::uint64_t index)
{
    const cl::Device& device = devices.at(index);
    const DeviceInfo info = describe(device, index);
    if (info.type == DeviceType::Cpu) {
        // Every CPU driver uses the same cores.
        return "cpu";
    }
    if (const auto address = pciAddressOf(device, info)) {
        return "pci-" + joined(*address, "-");
    }
    if (const auto uuid = uuidOf(device, info)) {
        return "uuid-" + *uuid;
    }
    // Another driver shifts the index, but not the position among a platform's devices of one name.
    const auto isNamesake = [&](const cl::Device& other) {
        const DeviceInfo described = describe(other, 0);
        return described.name == info.name && described.platform == info.platform;
    };
    const auto earlier = std::ranges::count_if(std::span(devices).first(index), isNamesake);
    return std::to_string(earlier) + "-" + info.name + "-" + info.platform;
}

} // namespace ks::runtime::opencl
