#include "app/simulator/warp.h"

#include "app/simulator/instruction_facts.h"

#include <algorithm>

namespace ks::simulator {

/// Oclgrind's compiler takes a load or a store of a vector apart into its elements, where a GPU's would keep it whole,
/// or join the elements. So the accesses of a run to one vector become one.
bool LaneTrace::joinVector(const Access& access)
{
    constexpr std::uint64_t longestSearch = 32;
    for (std::uint64_t back = 1; access.vectorBytes > 0 && back <= std::min(accessesInRun, longestSearch); ++back) {
        Access& earlier = accesses[accesses.size() - back];
        if (earlier.space == access.space && earlier.vectorBytes == access.vectorBytes
            && earlier.address / access.vectorBytes == access.address / access.vectorBytes) {
            const std::uint64_t end = std::max(earlier.address + earlier.size, access.address + access.size);
            earlier.address = std::min(earlier.address, access.address);
            earlier.size = static_cast<std::uint32_t>(end - earlier.address);
            return true;
        }
    }
    return false;
}

/// Oclgrind reads an image by single channels, and some of them twice.
bool LaneTrace::joinTexels(Access& access)
{
    Access* before = nullptr;
    for (std::uint64_t back = 1; back <= accessesInRun; ++back) {
        Access& earlier = accesses[accesses.size() - back];
        if (earlier.instruction != access.instruction) {
            break;
        }
        access.isFurtherTexels = true;
        if (access.address >= earlier.address && access.address < earlier.address + earlier.size) {
            return true;
        }
        if (access.address == earlier.address + earlier.size) {
            before = &earlier;
        }
    }
    if (before) {
        before->size += access.size;
    }
    return before != nullptr;
}

void LaneTrace::add(Access access)
{
    if (accessesInRun > 0 && accesses.back().kind != access.kind) {
        accessesInRun = 0;
    }
    if (access.space == runtime::MemorySpace::Image ? joinTexels(access) : joinVector(access)) {
        return;
    }
    accesses.push_back(access);
    ++accessesSinceStep;
    ++accessesInRun;
}

const llvm::Instruction* JoinPoints::after(const llvm::Instruction& branch)
{
    // The analysis changes nothing, but takes no constant function.
    auto* function = const_cast<llvm::Function*>(branch.getFunction());
    const llvm::PostDominatorTree& tree = m_trees.try_emplace(function, *function).first->second;
    const llvm::DomTreeNode* node = tree.getNode(branch.getParent());
    const llvm::BasicBlock* block = node && node->getIDom() ? node->getIDom()->getBlock() : nullptr;
    return block ? &block->front() : nullptr;
}

Warp::Warp(std::size_t lanes, const llvm::Function& kernel, Tally& tally, JoinPoints& joinPoints)
    : m_lanes(lanes)
    , m_paths{{.frame = &tally.kernelFrame(),
          .at = &kernel.front().front(),
          .lanes = ~Lanes() >> (runtime::warpWidth - lanes)}}
    , m_tally(&tally)
    , m_joinPoints(&joinPoints)
{
}

bool Warp::hasSteps(Lanes lanes) const
{
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        if (lanes[lane] && m_lanes[lane].steps.empty()) {
            return false;
        }
    }
    return true;
}

std::optional<AccessSite> Warp::nextSite(Lanes lanes) const
{
    std::optional<AccessSite> first;
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        if (!lanes[lane] || m_lanes[lane].steps.front().accesses == 0) {
            continue;
        }
        const LaneTrace::Access& access = m_lanes[lane].accesses.front();
        if (!first
            || (access.instruction != first->instruction && access.instruction->comesBefore(first->instruction))) {
            first = access.site();
        }
    }
    return first;
}

/// The lanes make the same accesses in a segment, but for built-ins that make several or none.
void Warp::replayAccesses(const Path& path)
{
    std::vector<runtime::LaneAccess> request;
    while (const auto site = nextSite(path.lanes)) {
        request.clear();
        for (std::uint32_t lane = 0; lane < m_lanes.size(); ++lane) {
            LaneTrace& trace = m_lanes[lane];
            if (path.lanes[lane] && trace.steps.front().accesses > 0 && trace.accesses.front().site() == *site) {
                request.push_back({lane, {trace.accesses.front().address, trace.accesses.front().size}});
                trace.accesses.pop_front();
                --trace.steps.front().accesses;
            }
        }
        m_tally->countRequest(*path.frame, *site, request);
    }
}

Warp::Targets Warp::takeSteps(Lanes lanes)
{
    Targets targets;
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        if (!lanes[lane]) {
            continue;
        }
        const llvm::Instruction* next = m_lanes[lane].steps.front().next;
        m_lanes[lane].steps.pop_front();
        auto target = std::ranges::find(targets, next, &Targets::value_type::first);
        if (target == targets.end()) {
            target = targets.emplace(target, next, Lanes());
        }
        target->second.set(lane);
    }
    return targets;
}

void Warp::split(Segment& segment, const Targets& targets)
{
    ++segment.divergent;
    const Path whole = m_paths.back();
    const llvm::Instruction* join = m_joinPoints->after(*segment.last);
    std::uint64_t waiting = 0;
    if (join == whole.until && whole.splitBy) {
        // As when lanes leave a loop one by one: the lanes that left earlier wait at the same place.
        waiting = whole.idleLanes;
        m_paths.pop_back();
    } else {
        m_paths.back().at = join;
    }
    for (const auto& [next, lanes] : targets) {
        m_paths.push_back({.frame = whole.frame,
            .at = next,
            .until = join,
            .lanes = lanes,
            .splitBy = &segment,
            .idleLanes = waiting + whole.lanes.count() - lanes.count()});
    }
}

void Warp::replay()
{
    while (!m_paths.empty()) {
        const Path path = m_paths.back();
        if (!path.at || path.at == path.until) {
            m_paths.pop_back();
            continue;
        }
        if (!hasSteps(path.lanes)) {
            return;
        }
        Segment& segment = path.frame->segmentAt(*path.at);
        ++segment.warpExecutions;
        segment.laneExecutions += path.lanes.count();
        if (path.splitBy) {
            path.splitBy->idleLanes += path.idleLanes * segment.length;
        }
        replayAccesses(path);

        const Targets targets = takeSteps(path.lanes);
        if (llvm::isa<llvm::ReturnInst>(segment.last)) {
            m_paths.pop_back();
        } else if (helperCalledBy(*segment.last)) {
            m_paths.back().at = segment.last->getNextNode();
            Path& inHelper = m_paths.emplace_back(path);
            inHelper.frame = &path.frame->helpers[segment.last];
            inHelper.at = targets.front().first;
            inHelper.until = nullptr;
        } else if (targets.size() == 1) {
            m_paths.back().at = targets.front().first;
        } else {
            split(segment, targets);
        }
    }
}

} // namespace ks::simulator
