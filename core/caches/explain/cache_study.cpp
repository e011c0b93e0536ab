#include "core/caches/explain/cache_study.h"

#include "core/caches/importers/trace_loader.h"
#include "core/os/output_file.h"

namespace ks::caches {

std::vector<Path> inputsOf(const CacheQuestion& question)
{
    std::vector<Path> inputs = question.traces;
    inputs.insert(inputs.end(), question.entries.begin(), question.entries.end());
    inputs.push_back(question.baseline);
    return inputs;
}

Result<CacheStudy> studyCache(const CacheQuestion& question, CacheStudy known, const Task& task)
{
    CacheStudy study{std::move(known.trace), std::move(known.baselineTrace)};
    if (!study.trace) {
        KS_SET(study.trace, loadTrace({question.traces, question.entries}, task));
    }
    if (study.trace->events.empty()) {
        return badInput(Text::tr("holds no descriptors to replay. Logs, profiles, models, op packages and packs with a "
                                 ".info file have them."),
            {question.traces.front()});
    }
    KS_TRY(explanation, explain(study.trace, question.options, task));
    study.explanation = std::make_shared<const Explanation>(std::move(explanation));
    if (!question.baseline.empty()) {
        if (!study.baselineTrace) {
            KS_SET(study.baselineTrace, loadTrace({{question.baseline}, question.entries}, task));
        }
        ExplainOptions options = question.options;
        options.rules = study.explanation->model.rules;
        KS_TRY(earlier, explain(study.baselineTrace, options, task));
        study.baseline = compareWithBaseline(*study.explanation, earlier);
    }
    return study;
}

Result<> refuseToOverwrite(const CacheStudy& study, const Path& output)
{
    const auto isOutput = [&](const Path& file) { return os::isSameFile(file, output); };
    for (const auto& trace : {study.trace, study.baselineTrace}) {
        if (trace && std::ranges::any_of(trace->files, isOutput)) {
            return fail(ErrorKind::Usage,
                Text::tr("is one of the inputs, which are never changed; choose another name"), {output});
        }
    }
    return {};
}

} // namespace ks::caches
