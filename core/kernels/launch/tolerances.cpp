#include "core/kernels/launch/tolerances.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_file.h"
#include "core/kernels/launch/launch_text.h"

#include <nlohmann/json.hpp>

#include <array>

namespace ks::kernels {
namespace {

/// A needed tolerance has a margin of two, so three digits are plenty.
std::string inThreeDigits(double number)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number, std::chars_format::general, 3).ptr};
}

void storeTolerance(text::JsonOut& object, tensor::Tolerance tolerance)
{
    object["atol"] = parseNumber<double>(inThreeDigits(tolerance.absolute)).value_or(tolerance.absolute);
    object["rtol"] = parseNumber<double>(inThreeDigits(tolerance.relative)).value_or(tolerance.relative);
}

} // namespace

Text toleranceText(tensor::Tolerance tolerance)
{
    return Text::tr("atol %1 and rtol %2", inThreeDigits(tolerance.absolute), inThreeDigits(tolerance.relative));
}

Result<std::string> withTolerances(std::string_view text, const Tolerances& tolerances)
{
    KS_TRY(file, parseLaunchFile(text, {}));
    KS_TRY(launch, parseLaunchText(text));
    const TuneSpec tune = file.tune.value_or(TuneSpec());
    tensor::Tolerance shared{tune.absoluteTolerance.value_or(0), tune.relativeTolerance.value_or(0)};
    for (std::size_t step = 0; step < file.steps.size(); ++step) {
        for (std::size_t index = 0; index < file.steps[step].arguments.size(); ++index) {
            const ArgumentSpec& argument = file.steps[step].arguments[index];
            const auto* memory = std::get_if<MemorySpec>(&argument.value);
            const auto needed = tolerances.find(argument.name);
            if (!memory || needed == tolerances.end()) {
                continue;
            }
            if (memory->expect) {
                text::JsonOut& owner = launch.contains("sequence") ? launch["sequence"][step] : launch;
                storeTolerance(owner["args"][index]["expect"], needed->second);
            } else {
                if (!file.tune) {
                    // What a launch without any `tune` searches.
                    launch["tune"]["local"] = "normal";
                }
                shared.absolute = std::max(shared.absolute, needed->second.absolute);
                shared.relative = std::max(shared.relative, needed->second.relative);
                storeTolerance(launch["tune"], shared);
            }
        }
    }
    return changedLaunchText(text, launch);
}

} // namespace ks::kernels
