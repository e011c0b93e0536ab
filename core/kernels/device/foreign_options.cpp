#include "core/kernels/device/foreign_options.h"

#include "core/base/strings.h"
#include "core/runtime/protocol/build_options.h"

namespace ks::kernels {
namespace {

bool dropOptionsStarting(std::string& options, std::string_view start)
{
    std::vector<std::string> words = runtime::optionWords(options);
    if (std::erase_if(words, [&](const std::string& word) { return word.starts_with(start); }) == 0) {
        return false;
    }
    options = joined(words, " ");
    return true;
}

} // namespace

Problems dropForeignOptions(std::string& options, const runtime::DeviceInfo& device)
{
    // Other drivers have some of these two vendors' extensions, but not their options.
    const bool takesIntels = contains(device.platform, "Intel");
    const bool takesArms = device.has("cl_arm_non_uniform_work_group_size") || device.has("cl_arm_printf");
    Problems notes;
    if (!takesIntels && dropOptionsStarting(options, "-cl-intel-")) {
        notes.push_back(
            {Severity::Note, Text::tr("the -cl-intel options are left out, as this is not Intel's driver")});
    }
    if (!takesArms && dropOptionsStarting(options, "-cl-arm-")) {
        notes.push_back({Severity::Note, Text::tr("the -cl-arm options are left out, as this is not Arm's driver")});
    }
    return notes;
}

} // namespace ks::kernels
