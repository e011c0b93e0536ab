#include "core/kernels/device/warm_builder.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/isa/offline_build.h"

namespace ks::kernels {

WarmBuilder::WarmBuilder(Task task)
    : m_task(std::move(task))
{
}

WarmBuilder::~WarmBuilder() = default;

bool WarmBuilder::canReuseWorker(const DeviceOptions& device) const
{
    // Drivers keep a part of every build until their process ends.
    constexpr int mostBuildsOfWorker = 150;
    return m_session && !m_session->isStale() && m_buildsOfWorker < mostBuildsOfWorker
        && device.device == m_device.device && device.host == m_device.host && device.buildLimit == m_device.buildLimit;
}

void WarmBuilder::rest()
{
    if (m_session && m_session->device().type != runtime::DeviceType::Cpu) {
        m_session.reset();
    }
}

Result<Compilation> WarmBuilder::build(const BuildRequest& request)
{
    const auto program = programOf(request.program);
    if (!program) {
        return Compilation{.diagnostics = {asProblem(program.error())}};
    }
    if (request.target) {
        KS_TRY(build, buildForTarget(*program, *request.target, Listing::No, request.device.buildLimit, m_task));
        return std::move(build.compilation);
    }
    if (!canReuseWorker(request.device)) {
        m_session.reset();
        KS_TRY(opened, DeviceSession::open(request.device, m_task));
        m_session = std::make_unique<DeviceSession>(std::move(opened));
        m_device = request.device;
        m_buildsOfWorker = 0;
    }
    ++m_buildsOfWorker;
    auto compilation = compile(*m_session, *program);
    if (!compilation) {
        m_session.reset();
    }
    return compilation;
}

} // namespace ks::kernels
