#include "core/kernels/tuning/merge.h"

#include "core/kernels/device/device_model.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/os/output_file.h"

namespace ks::kernels {
namespace {

Result<> checkAlike(const Tuning& first, const Tuning& other)
{
    const SourceLocation location{other.file};
    if (other.digest.empty()) {
        return badInput(Text::tr("holds another program's results, which cannot be merged"), location);
    }
    if (other.digest != first.digest) {
        return badInput(Text::tr("holds results of another source or launch than %1", first.file), location);
    }
    if (other.inputs.perturbs != first.inputs.perturbs) {
        return badInput(Text::tr("only one of this and %1 was verified on perturbed data", first.file), location);
    }
    if (!other.device.matches(first.device)) {
        return badInput(
            Text::tr("was measured on %1, but %2 on %3", modelText(other.device), first.file, modelText(first.device)),
            location);
    }
    if (other.cautions.clock != first.cautions.clock) {
        return badInput(Text::tr("only one of this and %1 was timed by the host's clock", first.file), location);
    }
    return {};
}

} // namespace

Result<Tuning> merge(const MergeRequest& request, const Task& task)
{
    const Path& output = request.output;
    KS_CHECK(os::checkNotAnInput(output, request.files));
    std::vector<Tuning> parts;
    for (const Path& file : request.files) {
        if (task.stopped()) {
            return cancelled();
        }
        KS_SET(parts.emplace_back(), loadTuning(file));
        // An older file matches two cards that do not match each other.
        for (const Tuning& earlier : parts) {
            KS_CHECK(checkAlike(earlier, parts.back()));
        }
    }
    Tuning merged = parts.at(0);
    merged.trials.clear();
    merged.setAside.clear();
    merged.finalists.clear();
    for (const Tuning& part : parts) {
        merged.cautions.drifted = merged.cautions.drifted || part.cautions.drifted;
        if (part.device.isKnownInFull()) {
            merged.device = part.device;
        }
    }
    std::set<Configuration> seen;
    for (const auto list : {&Tuning::trials, &Tuning::setAside}) {
        for (const Tuning& part : parts) {
            std::ranges::copy_if(part.*list, std::back_inserter(merged.*list),
                [&](const Trial& trial) { return seen.insert(trial.configuration).second; });
            merged.spaceSize = std::max(merged.spaceSize, part.spaceSize);
        }
    }
    merged.finished = true;
    merged.file = output;
    if (merged.trials.size() < merged.spaceSize) {
        merged.problems.push_back({Severity::Warning,
            Text::tr("configurations without a result: %1 of %2. A shard is missing or unfinished, or had a budget.",
                merged.spaceSize - merged.trials.size(), merged.spaceSize)});
    }
    merged.problems.push_back({Severity::Note,
        Text::tr("resuming the tuning from this file tries what is left, and times the fastest side by side"),
        {output}});
    KS_CHECK(checkLosesNoResults(merged, output));
    KS_CHECK(os::makeFolder(os::resolvedPath(output).parent()));
    KS_CHECK(saveTuning(merged, output));
    return merged;
}

present::CommandLine commandLine(const MergeRequest& request)
{
    return present::CommandLine("merge").files(request.files).fileOption("-o", request.output);
}

} // namespace ks::kernels
