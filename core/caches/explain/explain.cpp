#include "core/caches/explain/explain.h"

#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/importers/trace_loader.h"
#include "core/os/output_file.h"

namespace ks::caches {

Result<ExplainResult> explain(const ExplainRequest& request, const Task& task, LoadedTraces loaded)
{
    if (!loaded.trace) {
        KS_SET(loaded.trace, loadTrace({request.traces, request.entries}, task));
    }
    if (loaded.trace->events.empty()) {
        return badInput(Text::tr("holds no descriptors to replay. Logs, profiles, models, op packages and packs with a "
                                 ".info file have them."),
            {request.traces.front()});
    }
    KS_TRY(explanation, explainTrace(loaded.trace, request.options, task));
    std::optional<BaselineComparison> baseline;
    if (!request.baseline.empty()) {
        if (!loaded.baseline) {
            KS_SET(loaded.baseline, loadTrace({{request.baseline}, request.entries}, task));
        }
        ExplainOptions options = request.options;
        options.rules = explanation.model.rules;
        KS_TRY(earlier, explainTrace(loaded.baseline, options, task));
        baseline = compareWithBaseline(explanation, earlier);
    }
    return ExplainResult{.request = request,
        .loaded = std::move(loaded),
        .explanation = std::make_shared<const Explanation>(std::move(explanation)),
        .baseline = std::move(baseline)};
}

present::CommandLine commandLine(const ExplainRequest& request)
{
    present::CommandLine line("explain");
    line.files(request.traces);
    addCacheOptions(request, line);
    return line;
}

void addCacheOptions(const ExplainRequest& request, present::CommandLine& line)
{
    const ExplainOptions& options = request.options;
    for (const Path& path : request.entries) {
        line.fileOption("--entries", path);
    }
    line.fileOption("--baseline", request.baseline);
    line.option("--rules", flagValueOf(options.rules));
    line.number("--capacity", options.capacity).number("--partition-capacity", options.partitionCapacity);
    if (options.aging) {
        line.option("--aging", nameOf(*options.aging));
    }
    if (options.padding) {
        line.option("--pad", bucketName(*options.padding));
    }
    for (const std::string& size : options.padSizes) {
        line.option("--pad-size", size);
    }
    line.flag("--frozen", options.frozen)
        .flag("--simulate", options.simulate)
        .flag("--with-ranges", options.withRanges);
}

std::vector<Path> inputsOf(const ExplainRequest& request)
{
    std::vector<Path> inputs = request.traces;
    inputs.insert(inputs.end(), request.entries.begin(), request.entries.end());
    inputs.push_back(request.baseline);
    return inputs;
}

Result<> refuseToOverwrite(const ExplainResult& result, const Path& output)
{
    const auto isOutput = [&](const Path& file) { return os::isSameFile(file, output); };
    for (const auto& trace : {result.loaded.trace, result.loaded.baseline}) {
        if (trace && std::ranges::any_of(trace->files, isOutput)) {
            return fail(ErrorKind::Usage,
                Text::tr("is one of the inputs, which are never changed; choose another name"), {output});
        }
    }
    return {};
}

} // namespace ks::caches
