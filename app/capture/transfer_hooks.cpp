#include "app/capture/recorder.h"

#include <tuple>

namespace ks::layer {
namespace {

using runtime::TransferKind;
using runtime::WaitCall;

/// After a wait the program may know that its kernels have ended, and exit, so their times are collected now.
void noteWait(WaitCall call, std::uint64_t startNs)
{
    recorder->journal.add(runtime::HostWaited{call, startNs, nowNs() - startNs});
    recorder->launches.collect();
}

template <auto entry, WaitCall call, class... Arguments>
void hookWait(cl_int(CL_API_CALL*& slot)(Arguments...))
{
    slot = [](Arguments... arguments) {
        const std::uint64_t start = nowNs();
        const cl_int status = (driver.*entry)(arguments...);
        noteWait(call, start);
        return status;
    };
}

/// Where a call says whether it blocks.
struct Blocking {
    WaitCall call = WaitCall::Finish;
    /// The position of its flag; 0 if it never blocks.
    std::size_t flag = 0;
};

/// Has the driver give an event for each call. `Bytes` gets the call's arguments, once the driver has accepted them.
template <auto entry, TransferKind kind, Blocking blocking, class Bytes, class Returned, class... Arguments>
void hookTransfer(Returned(CL_API_CALL*& slot)(Arguments...))
{
    slot = [](Arguments... given) {
        std::tuple<Arguments...> arguments{given...};
        cl_event own = nullptr;
        cl_event* wanted = std::exchange(std::get<cl_event*>(arguments), &own);
        const std::uint64_t start = nowNs();
        const Returned result = std::apply(driver.*entry, arguments);
        if (!own) {
            return result;
        }
        if constexpr (blocking.flag > 0) {
            if (std::get<blocking.flag>(arguments) != CL_FALSE) {
                recorder->journal.add(runtime::HostWaited{blocking.call, start, nowNs() - start});
            }
        }
        if (wanted) {
            driver.clRetainEvent(own);
            *wanted = own;
        }
        const std::uint64_t bytes = Bytes()(arguments);
        if constexpr (std::is_pointer_v<Returned>) {
            recorder->mappings.add(result, bytes);
        }
        finishAtExit<runtime::TransferEnded>();
        recorder->launches.followTransfer({.kind = kind, .bytes = bytes, .startNs = start}, own);
        return result;
    };
}

// Each of these gives a transfer's bytes from the arguments at some positions.

template <std::size_t size>
struct SizeAt {
    std::uint64_t operator()(const auto& arguments) const { return std::get<size>(arguments); }
};

template <std::size_t region>
struct RegionAt {
    std::uint64_t operator()(const auto& arguments) const
    {
        const std::size_t* sides = std::get<region>(arguments);
        return sides[0] * sides[1] * sides[2];
    }
};

template <std::size_t image, std::size_t region>
struct PixelsAt {
    std::uint64_t operator()(const auto& arguments) const
    {
        return RegionAt<region>()(arguments)
            * ask<std::size_t>(driver.clGetImageInfo, std::get<image>(arguments), CL_IMAGE_ELEMENT_SIZE);
    }
};

template <std::size_t pointer, std::size_t size>
struct NewMappingAt {
    std::uint64_t operator()(const auto& arguments) const
    {
        recorder->mappings.add(std::get<pointer>(arguments), std::get<size>(arguments));
        return std::get<size>(arguments);
    }
};

template <std::size_t pointer>
struct EndedMappingAt {
    std::uint64_t operator()(const auto& arguments) const
    {
        const std::uint64_t bytes = recorder->mappings.find(std::get<pointer>(arguments)).value_or(0);
        recorder->mappings.remove(std::get<pointer>(arguments));
        return bytes;
    }
};

template <auto entry, TransferKind kind, class Bytes, Blocking blocking = Blocking()>
void hook(cl_icd_dispatch& table)
{
    hookTransfer<entry, kind, blocking, Bytes>(table.*entry);
}

} // namespace

void hookTransfers(cl_icd_dispatch& table)
{
    using Calls = cl_icd_dispatch;
    using enum TransferKind;
    hookWait<&Calls::clFinish, WaitCall::Finish>(table.clFinish);
    hookWait<&Calls::clWaitForEvents, WaitCall::WaitForEvents>(table.clWaitForEvents);

    hook<&Calls::clEnqueueReadBuffer, Read, SizeAt<4>, Blocking{WaitCall::ReadBuffer, 2}>(table);
    hook<&Calls::clEnqueueWriteBuffer, Write, SizeAt<4>, Blocking{WaitCall::WriteBuffer, 2}>(table);
    hook<&Calls::clEnqueueCopyBuffer, Copy, SizeAt<5>>(table);
    hook<&Calls::clEnqueueFillBuffer, Fill, SizeAt<5>>(table);
    hook<&Calls::clEnqueueMapBuffer, Map, SizeAt<5>, Blocking{WaitCall::MapBuffer, 2}>(table);
    hook<&Calls::clEnqueueUnmapMemObject, Unmap, EndedMappingAt<2>>(table);

    hook<&Calls::clEnqueueReadBufferRect, Read, RegionAt<5>, Blocking{WaitCall::ReadBufferRect, 2}>(table);
    hook<&Calls::clEnqueueWriteBufferRect, Write, RegionAt<5>, Blocking{WaitCall::WriteBufferRect, 2}>(table);
    hook<&Calls::clEnqueueCopyBufferRect, Copy, RegionAt<5>>(table);

    hook<&Calls::clEnqueueReadImage, Read, PixelsAt<1, 4>, Blocking{WaitCall::ReadImage, 2}>(table);
    hook<&Calls::clEnqueueWriteImage, Write, PixelsAt<1, 4>, Blocking{WaitCall::WriteImage, 2}>(table);
    hook<&Calls::clEnqueueCopyImage, Copy, PixelsAt<1, 5>>(table);
    hook<&Calls::clEnqueueCopyImageToBuffer, Copy, PixelsAt<1, 4>>(table);
    hook<&Calls::clEnqueueCopyBufferToImage, Copy, PixelsAt<2, 5>>(table);
    hook<&Calls::clEnqueueFillImage, Fill, PixelsAt<1, 4>>(table);
    hook<&Calls::clEnqueueMapImage, Map, PixelsAt<1, 5>, Blocking{WaitCall::MapImage, 2}>(table);

    hook<&Calls::clEnqueueSVMMemcpy, Copy, SizeAt<4>, Blocking{WaitCall::SvmMemcpy, 1}>(table);
    hook<&Calls::clEnqueueSVMMemFill, Fill, SizeAt<4>>(table);
    hook<&Calls::clEnqueueSVMMap, Map, NewMappingAt<3, 4>, Blocking{WaitCall::SvmMap, 1}>(table);
    hook<&Calls::clEnqueueSVMUnmap, Unmap, EndedMappingAt<1>>(table);
}

} // namespace ks::layer
