#include "core/kernels/diff/capture_diff.h"

#include "core/base/strings.h"
#include "core/kernels/capture/open_capture.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/launch/scope.h"
#include "core/os/file.h"
#include "core/present/problem_json.h"
#include "core/present/units.h"
#include "core/runtime/protocol/named_options.h"
#include "core/tensor/host_tensor.h"

namespace ks::kernels {
namespace {

NamedItems kernelItemsOf(const Capture& capture)
{
    std::map<std::string, std::map<std::string, std::set<std::string>>> values;
    std::map<std::string, std::uint64_t> counts;
    for (const LaunchKind& kind : capture.kinds) {
        if (kind.launches == 0) {
            continue;
        }
        auto& fields = values[kind.kernel];
        counts[kind.kernel] += kind.launches;
        fields["sizes"].insert(sizeText(kind.global) + (kind.local.empty() ? "" : " / " + sizeText(kind.local)));
        if (kind.build) {
            const CapturedBuild& build = capture.builds[*kind.build];
            runtime::NamedOptions options = runtime::namedOptions(optionsOf(build.record));
            // The source's digest covers the headers, wherever they lay.
            options.erase("-I");
            fields["source"].insert(build.digest.substr(0, 8));
            fields["options"].insert(joined(options, " ",
                [](const auto& each) { return each.first + (each.second.empty() ? "" : "=" + each.second); }));
        }
    }
    NamedItems items;
    for (const auto& [kernel, fields] : values) {
        items[kernel]["count"] = std::to_string(counts[kernel]);
        for (const auto& [field, all] : fields) {
            items[kernel][field] = joined(all, "; ");
        }
    }
    return items;
}

/// One saved launch of a capture.
struct Snapshot {
    const Capture& capture;
    const SavedLaunch& launch;

    Result<tensor::HostTensor> memory(std::size_t index, runtime::Moment moment) const
    {
        return os::readFile(capture.folder / runtime::dataFile(launch.inputs.number, index, moment), maxBufferBytes)
            .and_then(tensor::parseNpy);
    }

    /// In the order of the arguments. Their numbers follow the program's addresses, which differ from run to run.
    std::vector<std::size_t> memories() const
    {
        std::vector<std::size_t> used;
        for (const runtime::SavedArgument& argument : launch.inputs.arguments) {
            const auto* use = std::get_if<runtime::MemoryUse>(&argument.value);
            if (use && std::ranges::count(used, use->memory) == 0) {
                used.push_back(use->memory);
            }
        }
        return used;
    }

    /// Local memory belongs to how a kernel works, and is left out.
    std::string arguments() const
    {
        const std::vector<std::size_t> used = memories();
        std::string all;
        for (runtime::SavedArgument argument : launch.inputs.arguments) {
            if (auto* use = std::get_if<runtime::MemoryUse>(&argument.value)) {
                use->memory = static_cast<std::uint64_t>(std::ranges::find(used, use->memory) - used.begin());
            }
            if (!std::holds_alternative<runtime::LocalArgument>(argument.value)) {
                all += runtime::Encoder().frame(argument.value);
            }
        }
        return all;
    }

    bool isWritable(std::size_t memory) const { return launch.inputs.memories.at(memory).writable; }

    std::string nameOf(std::size_t memory) const
    {
        for (const runtime::SavedArgument& argument : launch.inputs.arguments) {
            if (const auto* use = std::get_if<runtime::MemoryUse>(&argument.value); use && use->memory == memory) {
                return argument.parameter.name;
            }
        }
        return {};
    }
};

/// A buffer that the program has not filled holds anything. So launches whose buffers all end alike match
/// whatever they started from, and those that end apart differ only if they started alike.
Result<> compareSnapshots(const Snapshot& first, const Snapshot& second, KernelPair& pair)
{
    if (!first.launch.hasOutputs || !second.launch.hasOutputs || first.arguments() != second.arguments()) {
        return {};
    }
    const std::vector<std::size_t> others = second.memories();
    bool startsAlike = true;
    std::optional<Text> difference;
    for (std::size_t position = 0; const std::size_t index : first.memories()) {
        const std::size_t other = others.at(position++);
        KS_TRY(start, first.memory(index, runtime::Moment::Before));
        KS_TRY(otherStart, second.memory(other, runtime::Moment::Before));
        KS_TRY(want, first.isWritable(index) ? first.memory(index, runtime::Moment::After) : start);
        KS_TRY(got, second.isWritable(other) ? second.memory(other, runtime::Moment::After) : otherStart);
        if (got.bytes.size() != want.bytes.size()) {
            return {};
        }
        startsAlike = startsAlike && start.bytes == otherStart.bytes;
        const tensor::Mismatches wrong =
            tensor::findMismatches(want.type, got.bytes, want.bytes, tensor::defaultTolerance(want.type));
        if (wrong.count > 0 && !wrong.toleranceNeeded && !difference) {
            difference = Text::tr("%1 differs in %2 of %3 elements", first.nameOf(index), wrong.count, want.count());
        }
    }
    if (!difference) {
        pair.outputsMatch = pair.outputsMatch.value_or(true);
    } else if (startsAlike) {
        pair.outputsMatch = false;
        pair.aboutOutputs = *difference;
    }
    return {};
}

void compareOutputsOf(KernelPair& pair, const std::array<Capture, 2>& captures, const Task& task)
{
    std::array<std::vector<const SavedLaunch*>, 2> saved;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const SavedLaunch& launch : captures.at(side).saved) {
            if (launch.shape.kernel == pair.name) {
                saved.at(side).push_back(&launch);
            }
        }
    }
    const std::size_t pairs = std::min(saved[0].size(), saved[1].size());
    Text whyUnknown = pairs == 0 ? Text::tr("no launch was saved in both") : Text::tr("the inputs differ");
    for (std::size_t index = 0; index < pairs && pair.outputsMatch != false && !task.stopped(); ++index) {
        if (const auto compared =
                compareSnapshots({captures[0], *saved[0][index]}, {captures[1], *saved[1][index]}, pair);
            !compared) {
            whyUnknown = compared.error().text();
        }
    }
    if (!pair.outputsMatch) {
        pair.aboutOutputs = whyUnknown;
    }
}

void addOutputChange(ItemChanges& changes, const KernelPair& pair)
{
    auto change = std::ranges::lower_bound(changes, pair.name, {}, &ItemChange::name);
    if (change == changes.end() || change->name != pair.name) {
        change = changes.insert(change, {.name = pair.name});
    }
    change->fields.push_back({.field = "outputs", .after = pair.aboutOutputs.english()});
}

present::Cell outputsCell(const KernelPair& pair)
{
    if (!pair.outputsMatch) {
        return {Text::tr("not compared: %1", pair.aboutOutputs), Severity::Note};
    }
    return *pair.outputsMatch ? present::Cell(Text::tr("match"), Severity::Success)
                              : present::Cell(pair.aboutOutputs, Severity::Error);
}

present::Table kernelPairTable(const CaptureDiff& diff)
{
    const auto timeOf = [](std::size_t side) {
        return [side](const KernelPair& pair) {
            return pair.launches.at(side) > 0 ? present::durationCell(static_cast<double>(pair.totalNs.at(side)))
                                              : present::Cell();
        };
    };
    return present::TableOf<KernelPair>("kernels", Text::tr("Kernels"), diff.kernels)
        .code(Text::tr("Kernel"), &KernelPair::name)
        .number(Text::tr("Before"), timeOf(0))
        .cost()
        .number(Text::tr("After"), timeOf(1))
        .cost()
        .number(Text::tr("Ratio"),
            [](const KernelPair& pair) {
                if (pair.totalNs[0] == 0 || pair.totalNs[1] == 0) {
                    return present::Cell();
                }
                const double ratio = static_cast<double>(pair.totalNs[0]) / static_cast<double>(pair.totalNs[1]);
                return present::Cell(present::factorText(ratio) + "×").sortedBy(ratio);
            })
        .tip(Text::tr("The time before over the time after"))
        .number(Text::tr("Launches"),
            [](const KernelPair& pair) {
                const auto [before, after] = pair.launches;
                return before == after ? present::countCell(after)
                                       : present::Cell(Text::tr("%1 → %2", before, after)).sortedBy(after);
            })
        .words(Text::tr("Outputs"), outputsCell)
        .build(Text::tr("Neither program launched a kernel."));
}

} // namespace

Result<CaptureDiff> diffCaptures(const Path& before, const Path& after, const Task& task)
{
    std::array<Capture, 2> captures;
    KS_SET(captures[0], openCapture({before}, task));
    KS_SET(captures[1], openCapture({after}, task));
    CaptureDiff diff{.changes = changesBetweenItems(kernelItemsOf(captures[0]), kernelItemsOf(captures[1]))};
    std::map<std::string, KernelPair> pairs;
    for (std::size_t side = 0; side < 2; ++side) {
        const Capture& capture = captures.at(side);
        for (const KernelTotal& kernel : capture.kernels) {
            KernelPair& pair = pairs.try_emplace(kernel.name, KernelPair{kernel.name}).first->second;
            pair.launches.at(side) += kernel.launches;
            pair.totalNs.at(side) += kernel.totalNs;
        }
        diff.wall.at(side) = wallTimeOf(capture);
        diff.ends.at(side) = capture.manifest.end;
        for (Problem problem : capture.problems) {
            if (problem.location.path.empty()) {
                problem.location.path = capture.folder;
            }
            diff.problems.push_back(std::move(problem));
        }
    }
    for (auto& [name, pair] : pairs) {
        task.report({Text::tr("Comparing outputs"), diff.kernels.size(), pairs.size()});
        compareOutputsOf(pair, captures, task);
        if (pair.outputsMatch == false) {
            addOutputChange(diff.changes, pair);
        }
        diff.kernels.push_back(std::move(pair));
    }
    if (task.stopped()) {
        return cancelled();
    }
    std::ranges::stable_sort(
        diff.kernels, std::greater(), [](const KernelPair& pair) { return std::ranges::max(pair.totalNs); });
    return diff;
}

present::Report report(const CaptureDiff& diff)
{
    std::array<double, 2> device{};
    for (const KernelPair& pair : diff.kernels) {
        device = {device[0] + static_cast<double>(pair.totalNs[0]), device[1] + static_cast<double>(pair.totalNs[1])};
    }
    const auto change = [](double before, double after) {
        return Text::tr("%1 → %2", present::durationText(before), present::durationText(after));
    };
    present::Report shown{.headline = Text::tr("Kernels took %1 before and %2 after", present::durationText(device[0]),
                              present::durationText(device[1])),
        .tables = {kernelPairTable(diff), changeTableOf(diff.changes)},
        .problems = diff.problems,
        .evidence = present::Evidence::Recorded};
    const auto matching = std::ranges::count(diff.kernels, std::optional(true), &KernelPair::outputsMatch);
    if (const auto wrong = std::ranges::find(diff.kernels, std::optional(false), &KernelPair::outputsMatch);
        wrong != diff.kernels.end()) {
        shown.headline = Text::tr("%1, but the output of %2 differs", shown.headline, wrong->name);
        shown.severity = Severity::Error;
    } else if (matching > 0) {
        shown.headline =
            Text::tr("%1; the saved outputs match for %2 of %3 kernels", shown.headline, matching, diff.kernels.size());
    }
    shown.facts = {
        {Text::tr("Wall time"),
            change(static_cast<double>(diff.wall[0].wholeNs()), static_cast<double>(diff.wall[1].wholeNs()))},
        {Text::tr("Builds"),
            change(static_cast<double>(diff.wall[0].buildsNs), static_cast<double>(diff.wall[1].buildsNs))}};
    if (const auto& [before, after] = diff.ends; before && after && before->status != after->status) {
        shown.facts.push_back({Text::tr("Ended with"),
            {Text::tr("%1 → %2", os::endText(*before), os::endText(*after)), Severity::Error}});
        shown.severity = Severity::Error;
    }
    shown.facts.push_back(
        {Text::tr("Caution"), Text::tr("the two were not timed in turns, so this is no verdict; A/B (ab) gives one")});
    return shown;
}

text::JsonOut toJson(const CaptureDiff& diff)
{
    text::JsonOut json = changesJson(diff.changes, "kernel");
    json["kernels"] = text::JsonOut::array();
    for (const KernelPair& pair : diff.kernels) {
        json["kernels"].push_back({{"name", pair.name}, {"count", pair.launches}, {"total_ns", pair.totalNs},
            {"outputs_match", text::valueOrNull(pair.outputsMatch)}});
    }
    present::addProblems(json, diff.problems);
    return json;
}

} // namespace ks::kernels
