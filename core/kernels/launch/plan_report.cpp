#include "core/kernels/launch/plan_report.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::vector<std::string> laneTexts(const runtime::ValueArgument& value)
{
    std::vector<std::string> lanes;
    for (std::size_t at = 0; at < value.bytes.size(); at += tensor::sizeOf(*value.type)) {
        lanes.push_back(tensor::elementText(*value.type, &value.bytes[at]));
    }
    return lanes;
}

Text imageText(const runtime::ImageShape& shape)
{
    runtime::WorkSize sizes{shape.width, shape.height, shape.depth};
    sizes.resize(shape.rank());
    return Text::tr("image %1, %2 %3", sizeText(sizes), nameAt(shape.order, runtime::channelOrderNames),
        nameAt(shape.type, runtime::channelTypeNames));
}

Text bufferText(const runtime::BufferPlan& buffer, const runtime::Argument& argument)
{
    if (buffer.name != argument.name && !argument.tensor) {
        return Text::tr("the same memory as %1", buffer.name);
    }
    if (buffer.image) {
        return imageText(*buffer.image);
    }
    return argument.tensor ? Text::tr("tensor %1, %2 with its padding", buffer.name, present::bytesText(buffer.bytes()))
                           : Text::tr("buffer %1, %2", typeText(buffer), present::bytesText(buffer.bytes()));
}

Text argumentText(const runtime::Argument& argument, const std::vector<runtime::BufferPlan>& buffers)
{
    return std::visit(
        Overloaded{[&](const runtime::BufferArgument& each) { return bufferText(buffers[each.buffer], argument); },
            [](const runtime::LocalArgument& each) {
                return Text::tr("local memory, %1", present::bytesText(each.bytes));
            },
            [&](const runtime::ImageViewArgument& each) {
                return Text::tr("tensor %1 as %2", buffers[each.buffer].name, imageText(each.shape));
            },
            [](const runtime::Sampler& each) {
                return Text::tr("sampler %1, %2, %3", nameAt(each.addressing, runtime::addressingNames),
                    nameAt(each.filter, runtime::filterNames),
                    each.normalized ? Text::tr("normalized coordinates") : Text::tr("pixel coordinates"));
            },
            [](const runtime::ValueArgument& each) {
                return each.type ? Text::tr("%1 %2", tensor::nameOf(*each.type), joined(laneTexts(each), ", "))
                                 : Text::tr("bytes %1", toHex(each.bytes));
            }},
        argument.value);
}

text::JsonOut valueJson(const runtime::ValueArgument& value)
{
    if (!value.type) {
        return {{"bytes", toHex(value.bytes)}};
    }
    text::JsonOut lanes = text::JsonOut::array();
    for (const std::string& lane : laneTexts(value)) {
        lanes.push_back(text::JsonOut::accept(lane) ? text::JsonOut::parse(lane) : text::JsonOut(lane));
    }
    return lanes.size() == 1 ? lanes.front() : lanes;
}

text::JsonOut argumentJson(const runtime::Argument& argument, const std::vector<runtime::BufferPlan>& buffers)
{
    return std::visit(Overloaded{[&](const runtime::BufferArgument& each) {
                                     text::JsonOut json{{"buffer", buffers[each.buffer].name}};
                                     if (each.byteOffset > 0) {
                                         json["byte_offset"] = each.byteOffset;
                                     }
                                     return json;
                                 },
                          [](const runtime::LocalArgument& each) { return text::JsonOut{{"local_bytes", each.bytes}}; },
                          [&](const runtime::ImageViewArgument& each) {
                              return text::JsonOut{{"image_of", buffers[each.buffer].name}, {"width", each.shape.width},
                                  {"height", each.shape.height}, {"row_pitch", each.rowPitch}};
                          },
                          [](const runtime::Sampler& each) {
                              return text::JsonOut{{"normalized", each.normalized},
                                  {"addressing", nameAt(each.addressing, runtime::addressingNames)},
                                  {"filter", nameAt(each.filter, runtime::filterNames)}};
                          },
                          [](const runtime::ValueArgument& each) { return valueJson(each); }},
        argument.value);
}

/// Those whose values are not the same as in their kernel's first dispatch.
std::string changedArguments(const runtime::Dispatch& dispatch, const std::vector<runtime::Dispatch>& all)
{
    const runtime::Dispatch& first = *std::ranges::lower_bound(all, dispatch.step, {}, &runtime::Dispatch::step);
    std::vector<std::string> changed;
    for (std::size_t index = 0; index < dispatch.arguments.size(); ++index) {
        const auto* value = std::get_if<runtime::ValueArgument>(&dispatch.arguments[index].value);
        if (value && value->type
            && value->bytes != std::get<runtime::ValueArgument>(first.arguments[index].value).bytes) {
            changed.push_back(dispatch.arguments[index].name + "=" + laneTexts(*value).front());
        }
    }
    return joined(changed, " ");
}

present::Table dispatchTable(const std::shared_ptr<const runtime::Plan>& plan)
{
    return present::TableOf<runtime::Dispatch>(
        "dispatches", Text::tr("Dispatches"), present::partOfShared(plan, plan->dispatches))
        .position()
        .words(Text::tr("Kernel"), &runtime::Dispatch::kernel)
        .words(Text::tr("Global"), [](const runtime::Dispatch& each) { return sizeText(each.global); })
        .words(Text::tr("Local"),
            [](const runtime::Dispatch& each) {
                return each.local.empty() ? present::Cell(Text::tr("the driver's"), Severity::Note)
                                          : present::Cell(sizeText(each.local));
            })
        .code(Text::tr("Changed since the first slice"),
            [plan](const runtime::Dispatch& each) { return changedArguments(each, plan->dispatches); })
        .details([plan](const runtime::Dispatch& each) {
            present::Facts facts{{Text::of(each.kernel), sizesText(each.global, each.local)}};
            present::addIfKnown(facts, Text::tr("Global offset"), joined(each.offset, ", "));
            for (const runtime::Argument& argument : each.arguments) {
                facts.push_back({Text::of(argument.name), argumentText(argument, plan->buffers)});
            }
            return facts;
        })
        .build();
}

present::Table argumentTable(const std::shared_ptr<const runtime::Plan>& plan)
{
    using Position = std::pair<std::size_t, std::size_t>;
    std::vector<Position> positions;
    for (std::size_t dispatch = 0; dispatch < plan->dispatches.size(); ++dispatch) {
        for (std::size_t argument = 0; argument < plan->dispatches[dispatch].arguments.size(); ++argument) {
            positions.emplace_back(dispatch, argument);
        }
    }
    const auto at = [plan](const Position& position) -> const runtime::Argument& {
        return plan->dispatches[position.first].arguments[position.second];
    };
    present::TableOf<Position> table("arguments", Text::tr("Arguments"), std::move(positions));
    if (plan->dispatches.size() > 1) {
        table.number(Text::tr("Dispatch"), &Position::first);
    }
    return table.number(Text::of("#"), &Position::second)
        .words(Text::tr("Name"), [at](const Position& position) { return at(position).name; })
        .words(Text::tr("Value"),
            [at, plan](const Position& position) { return argumentText(at(position), plan->buffers); })
        .build(Text::tr("The kernel takes no arguments."));
}

} // namespace

Text sizesText(const runtime::WorkSize& global, const runtime::WorkSize& local)
{
    return local.empty() ? Text::tr("global %1, local left to the driver", sizeText(global))
                         : Text::tr("global %1, local %2", sizeText(global), sizeText(local));
}

std::string typeText(const runtime::BufferPlan& buffer)
{
    return std::string(tensor::nameOf(buffer.type)) + bracketed(buffer.shape);
}

Text launchSummary(const PlannedLaunch& launch)
{
    const std::vector<runtime::Dispatch>& all = launch.plan.dispatches;
    if (all.empty()) {
        return Text::tr("%1: the window is empty, so nothing is launched", launch.kernel);
    }
    const Text sizes = sizesText(all.front().global, all.front().local);
    if (all.size() == 1) {
        return Text::tr("%1: %2", launch.kernel, sizes);
    }
    return all.front().step == all.back().step
        ? Text::tr("%1: %2 dispatches of %3", launch.kernel, present::countText(all.size()), sizes)
        : Text::tr("%1: %2 dispatches", launch.kernel, present::countText(all.size()));
}

present::Report planReport(const std::shared_ptr<const PlannedLaunch>& launch)
{
    const auto plan = present::partOfShared(launch, launch->plan);
    present::Report report{launchSummary(*launch)};
    if (plan->dispatches.size() == 1) {
        present::addIfKnown(report.facts, Text::tr("Global offset"), joined(plan->dispatches.front().offset, ", "));
    } else {
        report.tables.push_back(dispatchTable(plan));
    }
    report.tables.push_back(argumentTable(plan));
    for (const Text& warning : launch->warnings) {
        report.problems.push_back({Severity::Warning, warning, {launch->path}});
    }
    return report;
}

text::JsonOut planJson(const runtime::Plan& plan)
{
    text::JsonOut dispatches = text::JsonOut::array();
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        text::JsonOut arguments = text::JsonOut::array();
        text::JsonOut scalarsOfTensors = text::JsonOut::array();
        for (const runtime::Argument& argument : dispatch.arguments) {
            const text::JsonOut value = argumentJson(argument, plan.buffers);
            arguments.push_back({{"name", argument.name}, {"value", value}});
            if (argument.tensor == scalarsOfTensors.size()) {
                scalarsOfTensors.push_back(text::JsonOut::array());
            }
            if (argument.tensor && value.is_number()) {
                scalarsOfTensors[*argument.tensor].push_back(value);
            }
        }
        dispatches.push_back({{"kernel", dispatch.kernel}, {"global", dispatch.global},
            {"local", dispatch.local.empty() ? text::JsonOut() : text::JsonOut(dispatch.local)},
            {"offset", dispatch.offset.empty() ? text::JsonOut() : text::JsonOut(dispatch.offset)},
            {"args", std::move(scalarsOfTensors)}, {"arguments", std::move(arguments)}});
    }
    return {{"dispatches", std::move(dispatches)}, {"options", plan.program.options}};
}

} // namespace ks::kernels
