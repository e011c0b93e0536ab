#include "core/runtime/opencl/worker_log.h"

namespace ks::runtime::opencl {
namespace {

std::function<void(std::string)> logSink;

} // namespace

void sendLogTo(std::function<void(std::string)> send)
{
    logSink = std::move(send);
}

void logText(std::string text)
{
    if (logSink) {
        logSink(std::move(text));
    }
}

void logFailure(const cl::Error& error)
{
    logText(describe(error).english());
}

bool succeeded(cl_int status, const char* call)
{
    if (status != CL_SUCCESS) {
        logFailure(cl::Error(status, call));
    }
    return status == CL_SUCCESS;
}

} // namespace ks::runtime::opencl
