#include "core/kernels/device/clock_verdicts.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/device/timing_cautions.h"
#include "core/os/output_file.h"
#include "core/os/user_folders.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Path clockFile(const runtime::DeviceModel& model)
{
    return os::userCacheFolder() / ("clock-" + modelKey(model) + ".json");
}

} // namespace

std::optional<runtime::TimeSource> rememberedClock(const runtime::DeviceModel& model)
{
    const auto clock = text::readJsonFile(clockFile(model)).and_then([](const text::Json& json) {
        return text::JsonField(json)["clock"].oneOf<runtime::TimeSource>(timeSourceNames);
    });
    return clock ? std::optional(*clock) : std::nullopt;
}

void rememberClock(const runtime::DeviceModel& model, runtime::TimeSource clock)
{
    text::JsonOut json = toJson(model);
    json["clock"] = nameAt(clock, timeSourceNames);
    if (os::makeFolder(os::userCacheFolder())) {
        os::writeScratchFile(clockFile(model), text::indented(json));
    }
}

} // namespace ks::kernels
