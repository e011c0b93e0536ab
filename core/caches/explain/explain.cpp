#include "core/caches/explain/explain.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/importers/trace_loader.h"
#include "core/os/output_file.h"

namespace ks::caches {

namespace {

Result<> loadIfNeeded(const ExplainRequest& request, LoadedTraces& loaded, const Task& task)
{
    if (!loaded.trace) {
        KS_SET(loaded.trace, loadTrace({request.traces, request.entries}, task));
    }
    if (!loaded.baseline && !request.baseline.empty()) {
        KS_SET(loaded.baseline, loadTrace({{request.baseline}, request.entries}, task));
    }
    return {};
}

/// Whether its records say more than a replay of its events would.
bool recordsOutcomes(const Trace& trace)
{
    const auto& processes = trace.records->processes;
    const bool hasCalls =
        std::ranges::any_of(processes, [](const RecordedProcess& each) { return each.counts.aclnn.has_value(); });
    const bool isAllAscend = std::ranges::all_of(trace.events,
        [&](const Event& event) { return event.cache != everyCache && !trace.caches[event.cache].type->name.empty(); });
    return !processes.empty() && (trace.events.empty() || (hasCalls && isAllAscend));
}

bool hasRequests(const Trace& trace)
{
    return !trace.events.empty() || !trace.records->processes.empty();
}

std::shared_ptr<const CompileAnswer> compileAnswerIn(const Trace& trace)
{
    return std::make_shared<const CompileAnswer>(
        compileAnswerOf(present::partOfShared(trace.records, trace.records->compiles)));
}

Result<ExplainResult> explainCompiles(const ExplainRequest& request, const LoadedTraces& loaded)
{
    if (loaded.trace->records->compiles.empty()) {
        return badInput(Text::tr("holds no compile of torch.compile's or Triton's"), {request.traces.front()});
    }
    CompileResult result{.loaded = loaded, .answer = compileAnswerIn(*loaded.trace)};
    if (loaded.baseline) {
        if (loaded.baseline->records->compiles.empty()) {
            return badInput(Text::tr("holds no compile of torch.compile's or Triton's"), {request.baseline});
        }
        result.baseline = compareWithBaseline(*result.answer, *compileAnswerIn(*loaded.baseline));
    }
    return result;
}

} // namespace

Result<ExplainResult> explain(const ExplainRequest& request, const Task& task, LoadedTraces loaded)
{
    KS_CHECK(loadIfNeeded(request, loaded, task));
    const bool isWhatIf = request.needsReplay || request.options != ExplainOptions() || !request.entries.empty();
    const Compiles& compiles = loaded.trace->records->compiles;
    if (request.part == SourcePart::Compiles && isWhatIf) {
        return fail(ErrorKind::Usage, Text::tr("compiles cannot be replayed, so leave out the options of a what-if"));
    }
    if (request.part ? request.part == SourcePart::Compiles
                     : !isWhatIf && !compiles.empty() && (compiles.lead || !hasRequests(*loaded.trace))) {
        return explainCompiles(request, loaded);
    }
    if (isWhatIf || !recordsOutcomes(*loaded.trace)) {
        return explainByReplay(request, task, std::move(loaded));
    }
    if (loaded.baseline && !recordsOutcomes(*loaded.baseline)) {
        // Shapes are all that both sides have.
        if (loaded.trace->events.empty()) {
            return badInput(
                Text::tr("this baseline does not record the outcomes that the other run does"), {request.baseline});
        }
        return explainByReplay(request, task, std::move(loaded));
    }
    RecordedResult result{
        .loaded = loaded, .answer = std::make_shared<const RecordedAnswer>(recordedAnswerOf(loaded.trace->records))};
    if (loaded.baseline) {
        result.baseline = compareWithBaseline(*result.answer, recordedAnswerOf(loaded.baseline->records));
    }
    return result;
}

Result<ReplayResult> explainByReplay(const ExplainRequest& request, const Task& task, LoadedTraces loaded)
{
    KS_CHECK(loadIfNeeded(request, loaded, task));
    const auto lacksRequests = [](const Trace& trace) {
        return (!trace.records->processes.empty() || !trace.records->compiles.empty())
            && (trace.events.empty() || trace.events.back().cache == everyCache);
    };
    if (loaded.trace->events.empty() || lacksRequests(*loaded.trace)) {
        return badInput(whyNoDescriptors(*loaded.trace), {request.traces.front()});
    }
    if (loaded.baseline && lacksRequests(*loaded.baseline)) {
        return badInput(whyNoDescriptors(*loaded.baseline), {request.baseline});
    }
    KS_TRY(explanation, explainTrace(loaded.trace, request.options, task));
    std::optional<BaselineComparison> baseline;
    if (loaded.baseline) {
        ExplainOptions options = request.options;
        options.rules = explanation.model.rules;
        KS_TRY(earlier, explainTrace(loaded.baseline, options, task));
        baseline = compareWithBaseline(explanation, earlier);
    }
    return ReplayResult{.request = request,
        .loaded = std::move(loaded),
        .explanation = std::make_shared<const Explanation>(std::move(explanation)),
        .baseline = std::move(baseline)};
}

const LoadedTraces& loadedBy(const ExplainResult& result)
{
    return std::visit([](const auto& each) -> const LoadedTraces& { return each.loaded; }, result);
}

std::uint64_t missesOf(const ExplainResult& result)
{
    return std::visit(Overloaded{[](const ReplayResult& each) { return each.explanation->replay.misses; },
                          [](const RecordedResult& each) { return each.answer->misses; },
                          [](const CompileResult& each) { return each.answer->total.count; }},
        result);
}

std::uint64_t newMissesOf(const ExplainResult& result)
{
    return std::visit([](const auto& each) { return each.baseline ? each.baseline->newMisses : 0; }, result);
}

std::optional<SourcePart> otherPartOf(const ExplainResult& result)
{
    const Trace& trace = *loadedBy(result).trace;
    if (std::holds_alternative<CompileResult>(result)) {
        return hasRequests(trace) ? std::optional(SourcePart::Requests) : std::nullopt;
    }
    return trace.records->compiles.empty() ? std::nullopt : std::optional(SourcePart::Compiles);
}

Text otherPartText(SourcePart other)
{
    return other == SourcePart::Compiles
        ? Text::tr("This source also has compiles of torch.compile's or Triton's, which are not counted here.")
        : Text::tr("This source also has requests to another cache, which are not counted here.");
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
    line.option("--only", std::string(request.part ? nameAt(*request.part, sourcePartNames) : ""));
    line.option("--rules", flagValueOf(options.rules));
    line.number("--capacity", options.capacity).number("--partition-capacity", options.partitionCapacity);
    if (options.whenFull != WhenFull::Lru) {
        line.option("--policy", std::string(nameAt(options.whenFull, whenFullNames)));
    }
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

Result<> refuseToOverwrite(const LoadedTraces& loaded, const Path& output)
{
    const auto isOutput = [&](const Path& file) { return os::isSameFile(file, output); };
    for (const auto& trace : {loaded.trace, loaded.baseline}) {
        const auto readsOutput = [&](const RecordedProcess& process) {
            return std::ranges::any_of(process.files, isOutput);
        };
        if (trace
            && (std::ranges::any_of(trace->files, isOutput)
                || std::ranges::any_of(trace->records->processes, readsOutput))) {
            return fail(ErrorKind::Usage,
                Text::tr("is one of the inputs, which are never changed; choose another name"), {output});
        }
    }
    return {};
}

} // namespace ks::caches
