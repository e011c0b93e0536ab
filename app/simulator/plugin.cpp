// Kernelscope's plugin for Oclgrind. It runs inside the worker, and fits only the Oclgrind that it was built against.

#include "app/simulator/buffer_names.h"
#include "app/simulator/line_counter.h"
#include "app/simulator/missing_intrinsics.h"

#include <fstream>

namespace ks::simulator {
namespace {

std::map<oclgrind::Context*, std::unique_ptr<oclgrind::Plugin>>& pluginsByContext()
{
    static std::map<oclgrind::Context*, std::unique_ptr<oclgrind::Plugin>> plugins;
    return plugins;
}

std::unique_ptr<oclgrind::Plugin> pluginFor(oclgrind::Context* context, const std::string& folder)
{
    std::ifstream file(folder + "/" + runtime::simulationRequestFile, std::ios::binary);
    file.ignore(runtime::frameHeadSize);
    const std::string body(std::istreambuf_iterator<char>(file), {});
    const auto request = runtime::Decoder(body).message<runtime::SimulationRequest>();
    if (!request) {
        return nullptr;
    }
    const Publish publish = [path = folder + "/" + runtime::simulationRecordsFile](
                                const runtime::SimulationRecord& record) {
        std::ofstream(path, std::ios::binary | std::ios::app) << runtime::Encoder().frame(record);
    };
    if (request->sampling) {
        return std::make_unique<LineCounter>(context, *request->sampling, publish);
    }
    return std::make_unique<BufferNamer>(context, publish);
}

} // namespace
} // namespace ks::simulator

extern "C" void initializePlugins(oclgrind::Context* context)
{
    ks::simulator::addMissingIntrinsics();
    const char* folder = std::getenv(ks::runtime::simulationVariable);
    if (auto plugin = folder ? ks::simulator::pluginFor(context, folder) : nullptr) {
        context->registerPlugin(plugin.get());
        ks::simulator::pluginsByContext()[context] = std::move(plugin);
    }
}

extern "C" void releasePlugins(oclgrind::Context* context)
{
    if (const auto entry = ks::simulator::pluginsByContext().extract(context)) {
        context->unregisterPlugin(entry.mapped().get());
    }
}
