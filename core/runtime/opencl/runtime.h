#pragma once

#include "core/runtime/opencl/device_lease.h"
#include "core/runtime/protocol/messages.h"

#include <chrono>
#include <functional>
#include <memory>

namespace ks::runtime::opencl {

/// Starts the time limit of a launch from now, or ends it.
using SetDeadline = std::function<void(std::optional<std::chrono::milliseconds>)>;

/// Answers a client's requests, and keeps its programs, buffers and launches by handle.
class Runtime {
public:
    Runtime(SetDeadline setDeadline, SetWaiting setWaiting);
    ~Runtime();

    Reply answer(const WorkerRequest& request);

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace ks::runtime::opencl
