#pragma once

#include "core/base/task.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/launch/planner.h"
#include "core/runtime/simulation/records.h"

namespace ks::kernels {

constexpr std::uint64_t allGroups = UINT64_MAX;
/// In the simulator's instructions. The first is a few seconds' worth; the second is for a count that goes with a
/// timing.
constexpr std::uint64_t usualBudget = 32'000'000;
constexpr std::uint64_t quickBudget = 2'000'000;

struct SimulationOptions {
    /// How many work-groups of each kernel to simulate. Without it, as many as the budget allows.
    std::optional<std::uint64_t> groups;
    std::uint64_t budget = usualBudget;
    /// It makes the inputs of a sequence's later kernels. Its time limit also holds for a number of groups.
    DeviceOptions device;
};

/// One kernel of a launch. Its counts are scaled up to all of its groups, unless the simulation is partial.
struct SimulatedStep {
    runtime::WorkSize local;
    /// Those that the counts stand for.
    std::uint64_t groups = 0;
    runtime::CompiledLine kernelLine;
    std::vector<runtime::InstructionCounts> instructions;
    std::vector<runtime::AccessCounts> accesses;
    std::vector<runtime::BufferFootprint> groupFootprints;
    /// Distinct sectors of the simulated groups, which are not scaled.
    std::uint64_t footprint = 0;
};

struct Simulation {
    std::string simulator;
    bool optimised = true;
    std::uint64_t groups = 0;
    std::uint64_t simulatedGroups = 0;
    /// A group was too long to finish, so the counts are only those of what ran.
    bool partial = false;
    std::vector<SimulatedStep> steps;
    std::vector<Text> cautions;
};

/// Runs sampled work-groups of the launch under Oclgrind and our plugin, on this machine.
Result<Simulation> simulateLaunch(
    const PlannedLaunch& launch, const SimulationOptions& options, const Task& task, JobDiagnostics& diagnostics);

/// What a GPU's driver might choose for a launch that leaves it open.
runtime::WorkSize likelyGroupSize(const runtime::WorkSize& global);

} // namespace ks::kernels
