#include "app/simulator/group_sampler.h"

namespace ks::simulator {

// Oclgrind has no interface for choosing groups: it runs those in a private list. An explicit instantiation may name
// a private member, and this one defines a function that hands the list out.
using GroupList = std::vector<oclgrind::Size3>;
GroupList& groupListOf(oclgrind::KernelInvocation& invocation);

template <GroupList oclgrind::KernelInvocation::* list>
struct GroupListAccess {
    friend GroupList& groupListOf(oclgrind::KernelInvocation& invocation) { return invocation.*list; }
};
template struct GroupListAccess<&oclgrind::KernelInvocation::m_workGroups>;

GroupSampler::GroupSampler(const oclgrind::KernelInvocation& invocation, runtime::GroupSampling sampling)
    : m_pending(groupListOf(const_cast<oclgrind::KernelInvocation&>(invocation)))
    , m_sampling(sampling)
    , m_grid(invocation.getNumGroups())
    , m_groups(m_grid.x * m_grid.y * m_grid.z)
    , m_order(m_groups, m_grid.x / 2 + m_grid.x * (m_grid.y / 2 + m_grid.y * (m_grid.z / 2)))
{
    m_pending.clear();
    addGroup();
}

void GroupSampler::addGroup()
{
    // Where all are sure to run, they keep their order, as a group may wait for those before it.
    const bool runsAll = m_sampling.mostGroups >= m_groups && m_sampling.budget == UINT64_MAX;
    m_pending.emplace_back(runsAll ? m_completed : m_order.next(), m_grid);
}

void GroupSampler::completeGroup(std::uint64_t instructions)
{
    ++m_completed;
    m_costliestGroup = std::max(m_costliestGroup, instructions);
    m_spent += instructions;
    if (m_completed < std::min(m_groups, m_sampling.mostGroups) && m_spent + m_costliestGroup <= m_sampling.budget) {
        addGroup();
    }
}

} // namespace ks::simulator
