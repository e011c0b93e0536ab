#include "core/kernels/tuning/tune.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_source.h"
#include "core/kernels/tuning/tuner.h"
#include "core/kernels/tuning/tuning_warnings.h"

namespace ks::kernels {
namespace {

/// A lost device ends the search, but what was measured before is not lost with it.
Error withResumeHint(Error error, const Tuning& tuning)
{
    if ((error.kind == ErrorKind::Device || error.reason == busyReason) && !tuning.trials.empty()
        && !tuning.file.empty()) {
        error.message =
            Text::tr("%1\nThe results so far are in %2, and the tuning resumes from them.", error.message, tuning.file);
    }
    return error;
}

} // namespace

Result<Tuning> tune(const TuneRequest& request, const Task& task, const TuningObserver& observer)
{
    KS_TRY(planner, LaunchPlanner::open(request.launch, request.overrides));
    KS_CHECK(planner.expectFrom(request.reference, request.device.timeout, task));
    const LaunchFile& launch = planner.file();
    KS_TRY(planned, planner.plan());
    task.report({Text::tr("Starting the device")});
    TrialRunner runner(planner, request.device, task);
    KS_TRY(device, runner.device());
    task.report({Text::tr("Listing the configurations")});
    KS_TRY(space, inFile(TuningSpace::of(launch, device, task), launch.path));

    Tuning tuning{
        .launch = launch.path,
        .kernel = launch.kernelNames(),
        .configId = launch.configId,
        .digest = planner.digest(),
        .device = device.model(),
        .untuned = space.untuned(),
        .spaceSize = space.size(),
        .problems = tuningWarnings(planner, planned.plan),
        .inputs = analyseInputs(planned.plan, request.perturbing),
    };
    if (space.lattice().points.empty()) {
        tuning.problems.push_back({Severity::Warning,
            Text::tr("tune: its lists and constraints leave no configuration to try"), {launch.path}});
    }
    space.narrowTo(request.shard);
    KS_SET(tuning.cautions.clock, runner.clock());
    KS_TRY(pool, planWorkerPool(request, device, planned.plan, tuning.problems, task));
    const TunerSetup setup{.request = request, .observer = observer, .planner = planner, .space = space, .pool = pool};
    if (const auto done = runTuner(setup, runner, tuning, task); !done && !task.stopped()) {
        return Failure(withResumeHint(done.error(), tuning));
    }
    return tuning;
}

present::CommandLine commandLine(const TuneRequest& request)
{
    present::CommandLine line("tune");
    line.file(request.launch).fileOption("-o", request.results).number("--max-configs", request.mostTrials);
    if (request.mostTime) {
        line.option("--max-seconds", shortest(std::chrono::duration<double>(*request.mostTime).count()));
    }
    if (request.seed != defaultSearchSeed) {
        line.option("--seed", std::to_string(static_cast<std::int64_t>(request.seed)));
    }
    line.number("--workers", request.workers);
    // The flags give every remote host one prefix and one environment.
    DeviceOptions device = request.device;
    bool hasRemoteHost = !device.host.isLocal();
    for (const Host& host : request.spreadHosts) {
        line.option("--spread", host.isLocal() ? "local" : host.name);
        if (host.isLocal()) {
            continue;
        }
        if (!std::exchange(hasRemoteHost, true)) {
            device.host = {.prefix = host.prefix, .environment = host.environment};
        }
        if (host.prefix != device.host.prefix || host.environment != device.host.environment) {
            return {};
        }
    }
    if (request.shard.count > 1) {
        line.option("--shard", std::to_string(request.shard.index) + "/" + std::to_string(request.shard.count));
    }
    addDeviceOptions(line, device);
    addOverrideOptions(line, request.overrides);
    addReferenceOption(line, request.reference);
    line.number("--samples", request.samples).flag("--no-perturb", request.perturbing == Perturbing::No);
    return line;
}

Result<Shard> parseShard(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() == 2) {
        const auto index = parseNumber<std::uint32_t>(trimmed(parts[0]));
        const auto count = parseNumber<std::uint32_t>(trimmed(parts[1]));
        if (index && count && *count > 0 && *index <= *count) {
            return Shard{.index = *index % *count, .count = *count};
        }
    }
    return fail(ErrorKind::Usage, Text::tr("a shard is I/N with I up to N, such as 2/8, not \"%1\"", text));
}

} // namespace ks::kernels
