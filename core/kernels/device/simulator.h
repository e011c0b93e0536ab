#pragma once

#include "core/base/task.h"
#include "core/kernels/device/host.h"
#include "core/os/invocation.h"
#include "core/os/scratch_folder.h"
#include "core/runtime/simulation/records.h"

namespace ks::kernels {

/// Oclgrind, ready for the worker's name to follow.
Result<os::Invocation> findSimulator(const Host& host);

/// Build options with what Oclgrind needs to load the program.
std::string simulatorOptions(const std::string& options);

/// The error for a kernel that Oclgrind has given up on.
Error simulatorGaveUp(std::string_view reason);
/// The same, if its standard error says so.
Result<> checkSimulatorWentOn(std::string_view errors);

/// Our plugin in one run of Oclgrind on this machine.
class SimulatorPlugin {
public:
    /// Fails unless the simulator is the one that the plugin was built for. It would crash any other.
    static Result<> checkFits(const os::Invocation& simulator, const Task& task);
    /// Changes the invocation so that it loads the plugin.
    static Result<SimulatorPlugin> addTo(os::Invocation& simulator, const runtime::SimulationRequest& request);
    /// "Oclgrind 21.10".
    static std::string simulatorName();

    /// What it has recorded since the last call.
    Result<std::vector<runtime::SimulationRecord>> takeRecords() const;

private:
    explicit SimulatorPlugin(os::ScratchFolder folder);

    os::ScratchFolder m_folder;
};

} // namespace ks::kernels
