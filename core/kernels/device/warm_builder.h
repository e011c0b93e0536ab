#pragma once

#include "core/kernels/device/build.h"

#include <memory>

namespace ks::kernels {

/// Builds one text after another in a worker that stays, as a driver's first build is several times slower than its
/// later ones. Use it from one thread.
class WarmBuilder {
public:
    /// The task serves every build.
    explicit WarmBuilder(Task task);
    ~WarmBuilder();

    /// As buildProgram, but a launch or a header that cannot be read is a diagnostic: while the user types, that is
    /// as usual as a syntax error.
    Result<Compilation> build(const BuildRequest& request);
    /// Ends the worker unless its device is a CPU. A GPU in exclusive mode serves nobody else while it lives.
    void rest();

private:
    bool canReuseWorker(const DeviceOptions& device) const;

    Task m_task;
    std::unique_ptr<DeviceSession> m_session;
    DeviceOptions m_device;
    int m_buildsOfWorker = 0;
};

} // namespace ks::kernels
