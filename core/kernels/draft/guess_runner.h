#pragma once

#include "core/kernels/device/device_session.h"
#include "core/kernels/device/simulator.h"
#include "core/kernels/draft/guess.h"

namespace ks::kernels {

struct WrittenBuffer {
    std::string name;
    std::uint64_t count = 0;
    std::uint64_t written = 0;
    /// One past the last written element.
    std::uint64_t end = 0;
    /// Of the written values.
    double finiteShare = 1;
    bool isConstant = false;
};

/// What one launch of a guess has done.
struct GuessOutcome {
    /// Why it did not run, or how it overran.
    std::optional<Text> failure;
    /// Those with a written element.
    std::vector<WrittenBuffer> outputs;
    /// Covers what was written at the start of each buffer.
    std::string digest;
    std::uint64_t timeNs = 0;

    std::uint64_t written() const;
    std::uint64_t farthestEnd() const;
    /// From 0 to 1: how dense, finite and varied the outputs are, with most weight on the worst. Below 0 for a failure.
    double score() const;
};

/// Launches guesses of one built program, and replaces the worker that one of them has cost.
class GuessRunner {
public:
    GuessRunner(AssembledProgram program, DeviceSession session, Task task);

    const runtime::DeviceInfo& device() const { return m_device; }
    std::uint64_t launches() const { return m_launches; }
    /// The only errors are those that are no fault of the guess.
    Result<GuessOutcome> run(const LaunchGuess& guess);
    /// How far the first and the last work-group go into each buffer, under Oclgrind. Nothing if that cannot tell.
    std::optional<runtime::DispatchReach> reachOf(const LaunchGuess& guess);
    /// Why it has given nothing.
    const Text& whyNoReach() const { return m_whyNoReach; }

private:
    Result<PlannedLaunch> plan(const LaunchGuess& guess) const;
    Result<GuessOutcome> launch(const LaunchGuess& guess);
    Result<runtime::DispatchReach> simulate(const LaunchGuess& guess);

    AssembledProgram m_program;
    runtime::DeviceInfo m_device;
    DeviceOptions m_options;
    std::optional<DeviceSession> m_session;
    std::optional<SimulatorPlugin> m_plugin;
    std::optional<DeviceSession> m_simulator;
    bool m_canSimulate = true;
    Text m_whyNoReach;
    Task m_task;
    std::uint64_t m_launches = 0;
};

} // namespace ks::kernels
