#include "app/capture/recorder.h"

#include <utility>

// An extension's functions are in no table: the application asks for their addresses, and then calls the driver
// directly. So the layer answers with a stand-in for each one that changes what it must know.

namespace ks::layer {
namespace {

template <class Hook, class Function>
class StandIns;

/// Each driver has its own function of a name, and a plain function pointer cannot carry which one it stands for. So
/// there are several stand-ins, each bound for good to one real function. They run `Hook::call(real, arguments...)`.
template <class Hook, class Returned, class... Arguments>
class StandIns<Hook, Returned(Arguments...)> {
public:
    static void* of(void* real) { return bind(real, std::make_index_sequence<slotCount>()); }

private:
    static constexpr std::size_t slotCount = 16;
    static inline std::array<std::atomic<void*>, slotCount> reals{};

    template <std::size_t slot>
    static Returned call(Arguments... arguments)
    {
        return Hook::call(reinterpret_cast<Returned (*)(Arguments...)>(reals[slot].load()), arguments...);
    }

    template <std::size_t... slots>
    static void* bind(void* real, std::index_sequence<slots...> /*slots*/)
    {
        const std::array standIns{reinterpret_cast<void*>(&call<slots>)...};
        for (std::size_t slot = 0; slot < slotCount; ++slot) {
            void* bound = nullptr;
            if (reals[slot].compare_exchange_strong(bound, real) || bound == real) {
                return standIns[slot];
            }
        }
        return real;
    }
};

struct SetsPointer {
    static cl_int call(auto real, cl_kernel kernel, cl_uint index, const void* pointer)
    {
        const cl_int status = real(kernel, index, pointer);
        if (status == CL_SUCCESS) {
            recorder->kernels.setPointer(kernel, index, pointer);
        }
        return status;
    }
};

struct SetsDeviceAddress {
    static cl_int call(auto real, cl_kernel kernel, cl_uint index, cl_ulong address)
    {
        const cl_int status = real(kernel, index, address);
        if (status == CL_SUCCESS) {
            recorder->kernels.setArgument(kernel, index, GivenArgument::Kind::DeviceAddress, 0, nullptr);
        }
        return status;
    }
};

struct FreesAllocation {
    static cl_int call(auto real, cl_context context, void* base)
    {
        recorder->launches.awaitReadsOf(base);
        return real(context, base);
    }
};

struct CreatesMemory {
    static cl_mem call(auto real, auto... arguments)
    {
        cl_mem memory = real(arguments...);
        noteMemory(memory);
        return memory;
    }
};

/// After it the program may know that its kernels have ended, and exit, so their times are collected now.
struct MayWait {
    static cl_int call(auto real, auto... arguments)
    {
        const cl_int status = real(arguments...);
        recorder->launches.collect();
        return status;
    }
};

struct HookedExtension {
    std::string_view name;
    void* (*standInFor)(void* real);
};

// Older headers lack several of these, so their types are spelled out.
using SetPointer = cl_int(cl_kernel, cl_uint, const void*);
using Free = cl_int(cl_context, void*);
using CreateBufferIntel = cl_mem(cl_context, const cl_ulong*, cl_mem_flags, std::size_t, void*, cl_int*);
using CreateBufferNvidia = cl_mem(cl_context, cl_mem_flags, cl_bitfield, std::size_t, void*, cl_int*);
using ImportMemoryArm = cl_mem(cl_context, cl_mem_flags, const std::intptr_t*, void*, std::size_t, cl_int*);
using CreateFromSurface = cl_mem(cl_context, cl_mem_flags, void*, cl_uint, cl_int*);

constexpr auto hookedExtensions = std::to_array<HookedExtension>({
    {"clSetKernelArgMemPointerINTEL", StandIns<SetsPointer, SetPointer>::of},
    {"clSetKernelArgSVMPointerARM", StandIns<SetsPointer, SetPointer>::of},
    {"clSetKernelArgDevicePointerEXT", StandIns<SetsDeviceAddress, cl_int(cl_kernel, cl_uint, cl_ulong)>::of},
    {"clMemFreeINTEL", StandIns<FreesAllocation, Free>::of},
    {"clMemBlockingFreeINTEL", StandIns<FreesAllocation, Free>::of},
    {"clEnqueueMemcpyINTEL", StandIns<MayWait, std::remove_pointer_t<clEnqueueMemcpyINTEL_fn>>::of},
    {"clCreateBufferWithPropertiesINTEL", StandIns<CreatesMemory, CreateBufferIntel>::of},
    {"clCreateBufferNV", StandIns<CreatesMemory, CreateBufferNvidia>::of},
    {"clImportMemoryARM", StandIns<CreatesMemory, ImportMemoryArm>::of},
    {"clCreateFromVA_APIMediaSurfaceINTEL", StandIns<CreatesMemory, CreateFromSurface>::of},
});

void* addressForApplication(const char* name, void* real)
{
    if (!name || !real) {
        return real;
    }
    const auto* hooked = std::ranges::find(hookedExtensions, std::string_view(name), &HookedExtension::name);
    return hooked != hookedExtensions.end() ? hooked->standInFor(real) : real;
}

} // namespace

void hookExtensions(cl_icd_dispatch& table)
{
    table.clGetExtensionFunctionAddress = [](const char* name) {
        return addressForApplication(name, driver.clGetExtensionFunctionAddress(name));
    };
    table.clGetExtensionFunctionAddressForPlatform = [](cl_platform_id platform, const char* name) {
        return addressForApplication(name, driver.clGetExtensionFunctionAddressForPlatform(platform, name));
    };
}

} // namespace ks::layer
