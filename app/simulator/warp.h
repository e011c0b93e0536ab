#pragma once

#include "app/simulator/tally.h"

#include <llvm/Analysis/PostDominators.h>

#include <bitset>
#include <deque>

namespace ks::simulator {

/// What one work-item has done that its warp has not yet replayed.
struct LaneTrace {
    struct Access {
        const llvm::Instruction* instruction = nullptr;
        std::uint64_t address = 0;
        std::uint32_t size = 0;
        runtime::MemorySpace space = runtime::MemorySpace::Global;
        runtime::AccessKind kind = runtime::AccessKind::Load;
        /// Of the vector that it is, or is an element of.
        std::uint16_t vectorBytes = 0;
        bool isFurtherTexels = false;

        AccessSite site() const { return {instruction, space, kind, isFurtherTexels}; }
    };

    /// The end of a segment.
    struct Step {
        /// How many of the accesses were made in it.
        std::uint64_t accesses = 0;
        /// Null after the kernel's return.
        const llvm::Instruction* next = nullptr;
    };

    std::deque<Access> accesses;
    std::deque<Step> steps;
    std::uint64_t accessesSinceStep = 0;
    /// How many of the latest accesses are of one kind, with no branch or barrier between them.
    std::uint64_t accessesInRun = 0;

    void add(Access access);

private:
    bool joinVector(const Access& access);
    bool joinTexels(Access& access);
};

/// Finds where the sides of a branch meet again.
class JoinPoints {
public:
    /// The start of the branch's immediate post-dominator. Null if they meet only after the function returns.
    const llvm::Instruction* after(const llvm::Instruction& branch);

private:
    std::map<const llvm::Function*, llvm::PostDominatorTree> m_trees;
};

/// Replays its lanes' traces in lock step, as a GPU would have run them.
///
/// Oclgrind runs each work-item alone. Pairing each lane's n-th execution of an instruction would join lanes that a GPU
/// runs in different rounds of a loop. So a warp keeps a stack of paths: where a branch splits the lanes, each side
/// runs up to the join point, and there they go on together. The replay pauses wherever a lane's trace ends, such as
/// at a barrier, so the traces never hold more than one stretch between two barriers.
class Warp {
public:
    Warp(std::size_t lanes, const llvm::Function& kernel, Tally& tally, JoinPoints& joinPoints);

    LaneTrace& lane(std::size_t index) { return m_lanes[index]; }
    /// As far as the traces reach.
    void replay();

private:
    using Lanes = std::bitset<runtime::warpWidth>;

    struct Path {
        Frame* frame = nullptr;
        /// Null once the function has returned.
        const llvm::Instruction* at = nullptr;
        const llvm::Instruction* until = nullptr;
        Lanes lanes;
        /// The innermost branch that has left lanes out, and how many.
        Segment* splitBy = nullptr;
        std::uint64_t idleLanes = 0;
    };

    /// The lanes that go to each place.
    using Targets = std::vector<std::pair<const llvm::Instruction*, Lanes>>;

    bool hasSteps(Lanes lanes) const;
    /// Of the lanes' next accesses in the segment, the one that comes first in it.
    std::optional<AccessSite> nextSite(Lanes lanes) const;
    void replayAccesses(const Path& path);
    Targets takeSteps(Lanes lanes);
    void split(Segment& segment, const Targets& targets);

    std::vector<LaneTrace> m_lanes;
    std::vector<Path> m_paths;
    Tally* m_tally;
    JoinPoints* m_joinPoints;
};

} // namespace ks::simulator
