#pragma once

#include "app/simulator/oclgrind_headers.h"
#include "core/runtime/simulation/records.h"

#include <atomic>
#include <functional>

namespace ks::simulator {

using Publish = std::function<void(const runtime::SimulationRecord&)>;

/// The kernel's pointer arguments and its arrays in local and constant memory. All groups have the same.
std::vector<runtime::NamedBuffer> buffersOf(
    const oclgrind::KernelInvocation& invocation, const oclgrind::WorkGroup& group);

/// Says where each dispatch has its buffers, so that an address in one of Oclgrind's reports can be named.
class BufferNamer : public oclgrind::Plugin {
public:
    BufferNamer(const oclgrind::Context* context, Publish publish);

    void kernelBegin(const oclgrind::KernelInvocation* invocation) override;
    void workGroupBegin(const oclgrind::WorkGroup* group) override;

private:
    Publish m_publish;
    /// Null once the first of its groups has begun, on whichever thread.
    std::atomic<const oclgrind::KernelInvocation*> m_unnamed = nullptr;
};

} // namespace ks::simulator
