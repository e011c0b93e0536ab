#pragma once

#include "core/kernels/device/device_session.h"
#include "core/kernels/tuning/tuning.h"
#include "core/kernels/verify/perturbation.h"

namespace ks::kernels {

struct UntunedOutput {
    runtime::Expectation expectation;
    /// Else it is an input that is not declared const, and proves nothing on its own.
    bool changed = false;
};

struct Reference {
    /// What the untuned launch left, by the position of each buffer. Empty for a launch that has its own `expect`.
    std::map<std::size_t, UntunedOutput> outputs;
    Perturbation perturbation;
    /// What the verification cannot see.
    std::vector<Text> warnings;
};

/// Tries configurations in one worker, from one thread, and replaces that worker whenever it is lost or in doubt.
/// A configuration's own failure is a Trial with that status; an error is one that ends the tuning.
class TrialRunner {
public:
    TrialRunner(const LaunchPlanner& planner, DeviceOptions device, Task task);

    Result<runtime::DeviceInfo> device();
    Result<runtime::TimeSource> clock();
    Result<Reference> takeReference(const Configuration& untuned);
    /// Adds the second check that `inputs` asks for, and says there whether it could.
    Result<> perturb(const Configuration& untuned, Reference& reference, InputCheck& inputs);

    /// Builds, launches once and checks the output. The score is that launch's time on the device, or 0
    /// where only the host's clock tells.
    Result<Trial> verify(const Configuration& configuration, const Reference& reference);
    /// Takes exactly `samples`, or as many from 3 to 25 as fit in about a tenth of a second.
    Result<Trial> time(Trial trial, const Reference& reference, std::optional<std::uint64_t> samples);
    /// Times them side by side, on the same buffers if theirs are equal. One that fails now gets its status, and the
    /// others go on without it.
    Result<std::vector<Finalist>> timeFinalists(std::vector<Trial*> trials, const Reference& reference);
    /// Lets other jobs use the device again, after timing.
    void endTurn();
    bool hasDrifted() const { return m_hasDrifted; }

    /// When the device is busy, `mayLeave` is asked whether other workers can go on without this one. If so, the runner
    /// has left, and what it was trying has no result. Otherwise it tries again for a while.
    void setMayLeave(std::function<bool()> mayLeave);
    bool hasLeft() const { return m_hasLeft; }

private:
    Result<DeviceSession*> session();
    /// If the worker is killed, repeats the action in a new one. Only once, as the system also kills a worker whose
    /// configuration takes all memory. While the device is busy, it repeats it for as long as that may be waited for.
    template <class Action>
    auto persistently(const Action& action);
    Result<StagedLaunch> stage(const Configuration& configuration, const Reference& reference);
    Result<> launchOnce(Trial& trial, const Reference& reference);
    Result<> launchPerturbed(Trial& trial, const PlannedLaunch& launch, const Perturbation& perturbation);
    Result<> sample(Trial& trial, const Reference& reference, std::optional<std::uint64_t> samples);
    Result<std::vector<Finalist>> interleave(
        const std::vector<Trial*>& trials, const Reference& reference, std::size_t& current);
    Result<Trial> settled(Trial trial, const Result<>& outcome);

    const LaunchPlanner& m_planner;
    DeviceOptions m_device;
    Task m_task;
    std::optional<DeviceSession> m_session;
    std::uint64_t m_uses = 0;
    BusyWait m_busyWait;
    std::function<bool()> m_mayLeave;
    bool m_hasLeft = false;
    bool m_hasDrifted = false;
};

} // namespace ks::kernels
