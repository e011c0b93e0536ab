#include "core/runtime/opencl/driver_probe.h"

#include "core/base/strings.h"
#include "core/runtime/opencl/cl.h"

#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>

// The probe answers on a descriptor of its own, as drivers print what they like: the count of devices if the driver
// loads, and otherwise the reason.

namespace ks::runtime::opencl {
namespace {

constexpr int answerDescriptor = 3;
constexpr unsigned probeSeconds = 30;

std::string openAndCountDevices(const char* library)
{
    void* driver = ::dlopen(library, RTLD_NOW | RTLD_LOCAL);
    if (!driver) {
        return ::dlerror();
    }
    const auto lookUp = reinterpret_cast<void* (*)(const char*)>(::dlsym(driver, "clGetExtensionFunctionAddress"));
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

/// Gives 0, or the system's number for the error.
int startProbe(std::string library, int answers, pid_t& child)
{
    std::error_code ignored;
    std::string program = std::filesystem::read_symlink("/proc/self/exe", ignored);
    std::string flag = probeFlag;
    const std::array<char*, 4> words{program.data(), flag.data(), library.data(), nullptr};
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, answers, answerDescriptor);
    const int error = ::posix_spawn(&child, program.c_str(), &actions, nullptr, words.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    return error;
}

std::string endingText(int status)
{
    if (!WIFSIGNALED(status)) {
        return "it ends the program that loads it, with exit status " + std::to_string(WEXITSTATUS(status));
    }
    if (WTERMSIG(status) == SIGALRM) {
        return "it had not loaded after " + std::to_string(probeSeconds) + " s";
    }
    return "it crashes the program that loads it, with signal " + std::to_string(WTERMSIG(status)) + ", "
        + ::strsignal(WTERMSIG(status));
}

} // namespace

IcdState probeDriver(const std::string& library)
{
    IcdState state{.library = library};
    std::array<int, 2> ends{};
    pid_t child = 0;
    const int error = ::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) == 0 ? startProbe(library, ends[1], child) : errno;
    if (error != 0) {
        state.reason = "no process could be started to open it: " + std::generic_category().message(error);
        return state;
    }
    int status = 0;
    TEMP_FAILURE_RETRY(::waitpid(child, &status, 0));
    std::array<char, 4096> answer{};
    const ssize_t size = ::read(ends[0], answer.data(), answer.size());
    ::close(ends[0]);
    ::close(ends[1]);
    if (size <= 0) {
        state.reason = endingText(status);
        state.endsItsProcess = true;
        return state;
    }
    const std::string_view text(answer.data(), static_cast<std::size_t>(size));
    if (const auto devices = parseNumber<std::uint64_t>(text)) {
        state.loaded = true;
        state.devices = *devices;
    } else {
        state.reason = text;
    }
    return state;
}

void serveProbe(const char* library)
{
    ::alarm(probeSeconds);
    const std::string answer = openAndCountDevices(library);
    ::_exit(::write(answerDescriptor, answer.data(), answer.size()) > 0 ? 0 : 1);
}

} // namespace ks::runtime::opencl
