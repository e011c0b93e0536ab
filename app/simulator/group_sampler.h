#pragma once

#include "app/simulator/oclgrind_headers.h"
#include "core/runtime/simulation/records.h"
#include "core/runtime/simulation/sample_order.h"

namespace ks::simulator {

/// Chooses which work-groups of a dispatch Oclgrind runs, one after the other, until the budget is spent.
/// Their ids and sizes stay those of the whole launch.
class GroupSampler {
public:
    GroupSampler(const oclgrind::KernelInvocation& invocation, runtime::GroupSampling sampling);

    void completeGroup(std::uint64_t instructions);
    std::uint64_t groups() const { return m_groups; }
    std::uint64_t completed() const { return m_completed; }

private:
    void addGroup();

    std::vector<oclgrind::Size3>& m_pending;
    runtime::GroupSampling m_sampling;
    oclgrind::Size3 m_grid;
    std::uint64_t m_groups;
    runtime::SampleOrder m_order;
    std::uint64_t m_completed = 0;
    std::uint64_t m_spent = 0;
    std::uint64_t m_costliestGroup = 0;
};

} // namespace ks::simulator
