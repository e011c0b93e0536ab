#include "core/kernels/tuning/preview.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::kernels {

bool spaceDependsOnDevice(const LaunchFile& launch)
{
    return !launch.tune || std::holds_alternative<armcl::TunerMode>(launch.tune->local);
}

Result<SpacePreview> previewSpace(const TuneRequest& request, const Task& task)
{
    KS_TRY(launch, readLaunchFile(request.launch, request.overrides.edits));
    setDefines(launch, request.overrides.defines);
    if (const auto planner = LaunchPlanner::open(launch, request.overrides)) {
        launch = planner->file();
    }
    task.report({Text::tr("Starting the device")});
    const auto device = DeviceSession::open(request.device, task.onlyWaits()).map([](const DeviceSession& session) {
        return session.device();
    });
    if (spaceDependsOnDevice(launch)) {
        KS_CHECK(Result<runtime::DeviceInfo>(device));
    }
    return previewSpaceOf(launch, device.value_or(runtime::DeviceInfo()), request.shard, task);
}

Result<SpacePreview> previewSpaceOf(
    const LaunchFile& launch, const runtime::DeviceInfo& device, const Shard& shard, const Task& task)
{
    task.report({Text::tr("Listing the configurations")});
    KS_TRY(space, inFile(TuningSpace::of(launch, device, task), launch.path));
    space.narrowTo(shard);

    // One configuration for each value that occurs is enough to name every value.
    const Lattice& lattice = space.lattice();
    std::set<std::pair<std::size_t, std::uint64_t>> seen;
    std::vector<Trial> examples;
    SpacePreview preview{.kernel = launch.kernelNames(), .device = device.name, .size = space.size()};
    std::optional<Lattice::Point> lastBuild;
    for (const Lattice::Point point : lattice.points) {
        if (task.stopped()) {
            return cancelled();
        }
        const std::size_t known = seen.size();
        for (std::size_t axis = 0; const std::uint64_t digit : lattice.digitsOf(point)) {
            seen.emplace(axis++, digit);
        }
        if (seen.size() > known) {
            examples.push_back({space.at(point)});
        }
        if (const Lattice::Point build = point / space.pointsOfOneBuild(); std::exchange(lastBuild, build) != build) {
            ++preview.builds;
        }
    }
    preview.axes = axesOf(examples);
    return preview;
}

present::Report report(const SpacePreview& preview)
{
    return {
        .headline = Text::plural("%n configurations to try", "%n configuration to try", preview.size),
        .facts = {{Text::tr("Kernel"), preview.kernel},
            {Text::tr("Device"), preview.device.empty() ? Text::tr("none was asked") : Text::of(preview.device)}},
        .tables = {present::TableOf<TuningAxis>("space", Text::tr("Parameters"), preview.axes)
                .words(Text::tr("Parameter"), &TuningAxis::name)
                .number(Text::tr("Count"), [](const TuningAxis& axis) { return axis.values.size(); })
                .code(Text::tr("Values"), [](const TuningAxis& axis) { return joined(axis.values, ", "); })
                .build(Text::tr("The launch's lists and constraints leave nothing to vary."))},
        .figures = {{present::countCell(preview.size), Text::plural("configurations", "configuration", preview.size)},
            {present::countCell(preview.builds), Text::plural("builds", "build", preview.builds)},
            {present::countCell(preview.axes.size()), Text::plural("parameters", "parameter", preview.axes.size())}},
        .verdict = Text::tr("Not tuned yet. This is what a search would try."),
    };
}

text::JsonOut toJson(const SpacePreview& preview)
{
    text::JsonOut parameters = text::JsonOut::object();
    for (const TuningAxis& axis : preview.axes) {
        parameters[axis.name] = axis.values;
    }
    return {{"kernel", preview.kernel}, {"device", preview.device}, {"configurations", preview.size},
        {"builds", preview.builds}, {"parameters", std::move(parameters)}};
}

} // namespace ks::kernels
