#include "core/kernels/device/device_model.h"

#include "core/os/sha256.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

std::string nameWithBoard(const runtime::DeviceModel& model)
{
    return model.board.empty() ? model.name : model.name + ", " + model.board;
}

Text modelText(const runtime::DeviceModel& model)
{
    if (!model.isKnownInFull()) {
        return Text::tr("%1 with driver %2", model.name, model.driver);
    }
    return Text::tr("%1 (%2 compute units, %3 GiB) with driver %4", nameWithBoard(model), model.computeUnits,
        model.memoryGiB, model.driver);
}

std::string modelKey(const runtime::DeviceModel& model)
{
    return os::sha256(text::oneLine(toJson(model))).substr(0, 16);
}

text::JsonOut toJson(const runtime::DeviceModel& model)
{
    text::JsonOut json{{"device", model.name}, {"driver", model.driver}};
    if (model.isKnownInFull()) {
        json.update({{"compute_units", model.computeUnits}, {"memory_gib", model.memoryGiB},
            {"board", text::textOrNull(model.board)}});
    }
    return json;
}

Result<runtime::DeviceModel> readDeviceModel(const text::JsonField& root)
{
    runtime::DeviceModel model;
    KS_SET(model.name, root["device"].string());
    KS_SET(model.driver, root["driver"].string());
    if (root["compute_units"]) {
        KS_SET(model.computeUnits, root["compute_units"].unsignedInteger());
        KS_SET(model.memoryGiB, root["memory_gib"].unsignedInteger());
        KS_SET(model.board, root["board"].stringOr(""));
    }
    return model;
}

} // namespace ks::kernels
