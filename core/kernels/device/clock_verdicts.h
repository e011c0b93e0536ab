#pragma once

#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

// Which clock to trust on a model of device, kept in the user's cache folder. Without one, it is only tested again.

std::optional<runtime::TimeSource> rememberedClock(const runtime::DeviceModel& model);
void rememberClock(const runtime::DeviceModel& model, runtime::TimeSource clock);

} // namespace ks::kernels
