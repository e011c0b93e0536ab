#include "app/capture/refusals.h"

#include "core/base/strings.h"

namespace ks::layer {
namespace {

// After so many refusals in a row, of equal launches or of any with one kernel, the next is expected to be refused too.
constexpr std::uint64_t longStreakAlike = 3;
constexpr std::uint64_t longStreakOfKernel = 1000;
/// Past this, further refusals are counted without their sizes.
constexpr std::size_t mostRefusalKinds = 10'000;

bool hasNonUniformGroups(cl_device_id device)
{
    // They are part of OpenCL 2, and optional from 3.0 on.
    return askText(driver.clGetDeviceInfo, device, CL_DEVICE_VERSION).starts_with("OpenCL 2.")
        || ask<cl_bool>(driver.clGetDeviceInfo, device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0
        || contains(
            askText(driver.clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS), "cl_arm_non_uniform_work_group_size");
}

runtime::LaunchLimits limitsOf(cl_kernel kernel, cl_device_id device)
{
    const auto ofKernel = driver.clGetKernelWorkGroupInfo;
    const auto ofDevice = driver.clGetDeviceInfo;
    const auto itemSizes = askList<std::size_t>(ofDevice, device, CL_DEVICE_MAX_WORK_ITEM_SIZES);
    runtime::LaunchLimits limits{.kernelGroup = ask<std::size_t>(ofKernel, kernel, device, CL_KERNEL_WORK_GROUP_SIZE),
        .deviceGroup = ask<std::size_t>(ofDevice, device, CL_DEVICE_MAX_WORK_GROUP_SIZE),
        .itemSizes = {itemSizes.begin(), itemSizes.end()},
        .nonUniformGroups = hasNonUniformGroups(device),
        .kernelLocalBytes = ask<cl_ulong>(ofKernel, kernel, device, CL_KERNEL_LOCAL_MEM_SIZE),
        .deviceLocalBytes = ask<cl_ulong>(ofDevice, device, CL_DEVICE_LOCAL_MEM_SIZE)};
    const auto required = ask<std::array<std::size_t, 3>>(ofKernel, kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
    if (required[0] > 0) {
        limits.requiredGroup.assign(required.begin(), required.end());
    }
    return limits;
}

runtime::LaunchRefused recordOfRefusal(const Attempt& attempt, cl_int status)
{
    runtime::LaunchRefused record{.shape = attempt.shape, .status = status};
    // The driver is not asked about a handle that it has just called invalid.
    if (!attempt.kernel || status == CL_INVALID_KERNEL || status == CL_INVALID_COMMAND_QUEUE) {
        return record;
    }
    if (cl_device_id device = deviceOfQueue(attempt.queue)) {
        record.limits = limitsOf(attempt.kernel, device);
    }
    std::uint64_t localBytes = 0;
    for (cl_uint index = 0; index < attempt.arguments.size(); ++index) {
        const GivenArgument& argument = attempt.arguments[index];
        const runtime::Parameter parameter = parameterOf(attempt.kernel, index);
        if (argument.kind == GivenArgument::Kind::Unset) {
            record.unsetArguments.push_back({index, parameter.name});
        } else if (parameter.space == runtime::Parameter::Space::Local) {
            localBytes += argument.size;
        }
    }
    // The kernel's figure should include its arguments, but not every driver's does.
    record.limits.kernelLocalBytes = std::max(record.limits.kernelLocalBytes, localBytes);
    return record;
}

} // namespace

Refusals::Circumstances Refusals::circumstancesOf(const Attempt& attempt)
{
    Circumstances circumstances{.program = attempt.program,
        .kernel = attempt.shape.kernel,
        .global = attempt.shape.global,
        .local = attempt.shape.local,
        .queue = attempt.queue};
    for (const GivenArgument& argument : attempt.arguments) {
        if (argument.kind == GivenArgument::Kind::Unset) {
            ++circumstances.unsetArguments;
        } else if (argument.kind == GivenArgument::Kind::Null) {
            circumstances.localBytes += argument.size;
        }
    }
    return circumstances;
}

bool Refusals::expects(const Attempt& attempt)
{
    const std::scoped_lock lock(m_mutex);
    const auto alike = m_streaksAlike.find(circumstancesOf(attempt));
    const auto ofKernel = m_streaksOfKernels.find(attempt.shape.kernel);
    return (alike != m_streaksAlike.end() && alike->second >= longStreakAlike)
        || (ofKernel != m_streaksOfKernels.end() && ofKernel->second >= longStreakOfKernel);
}

void Refusals::noteRefused(const Attempt& attempt, cl_int status)
{
    const std::scoped_lock lock(m_mutex);
    m_any = true;
    if (m_streaksAlike.size() == mostRefusalKinds) {
        m_streaksAlike.clear();
    }
    ++m_streaksAlike[circumstancesOf(attempt)];
    ++m_streaksOfKernels[attempt.shape.kernel];
    count(attempt, status);
}

void Refusals::noteAccepted(const Attempt& attempt)
{
    const std::scoped_lock lock(m_mutex);
    m_streaksAlike.erase(circumstancesOf(attempt));
    m_streaksOfKernels.erase(attempt.shape.kernel);
}

void Refusals::count(const Attempt& attempt, cl_int status)
{
    RefusalKind kind{attempt.shape.kernel, attempt.shape.global, attempt.shape.local, status};
    const bool keepsSizes = m_counters.size() < mostRefusalKinds || m_counters.contains(kind);
    if (!keepsSizes) {
        kind = {attempt.shape.kernel, {}, {}, status};
    }
    if (const auto known = m_counters.find(kind); known != m_counters.end()) {
        m_journal.increment(known->second);
        return;
    }
    runtime::LaunchRefused record = recordOfRefusal(attempt, status);
    if (!keepsSizes) {
        record.shape = {.build = attempt.shape.build, .kernel = attempt.shape.kernel};
    }
    m_counters.emplace(std::move(kind), m_journal.addCounted(record));
}

} // namespace ks::layer
