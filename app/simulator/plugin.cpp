// Kernelscope's plugin for Oclgrind. It runs inside the worker, and fits only the Oclgrind that it was built against.

#include "app/simulator/buffer_names.h"
#include "app/simulator/line_counter.h"
#include "app/simulator/missing_intrinsics.h"
#include "app/simulator/narrow_integers.h"
#include "app/simulator/reach_meter.h"

#include <fstream>

namespace ks::simulator {
namespace {

using Plugins = std::vector<std::unique_ptr<oclgrind::Plugin>>;

Plugins& pluginsOf(oclgrind::Context* context)
{
    static std::map<oclgrind::Context*, Plugins> byContext;
    return byContext[context];
}

void attach(oclgrind::Context* context, std::unique_ptr<oclgrind::Plugin> plugin)
{
    context->registerPlugin(plugin.get());
    pluginsOf(context).push_back(std::move(plugin));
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
    if (request->measuresReach) {
        return std::make_unique<ReachMeter>(context, publish);
    }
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
    ks::simulator::attach(context, std::make_unique<ks::simulator::NarrowIntegers>(context));
    const char* folder = std::getenv(ks::runtime::simulationVariable);
    if (auto plugin = folder ? ks::simulator::pluginFor(context, folder) : nullptr) {
        ks::simulator::attach(context, std::move(plugin));
    }
}

extern "C" void releasePlugins(oclgrind::Context* context)
{
    for (const auto& plugin : std::exchange(ks::simulator::pluginsOf(context), {})) {
        context->unregisterPlugin(plugin.get());
    }
}
