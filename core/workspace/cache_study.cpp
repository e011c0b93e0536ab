#include "core/workspace/cache_study.h"

#include "core/platform/output_file.h"
#include "core/workspace/trace_loader.h"

namespace ks {

Result<CacheStudy> studyCache(const CacheQuestion& question, CacheStudy known, const Task& task)
{
    CacheStudy study{std::move(known.trace), std::move(known.baselineTrace)};
    if (!study.trace) {
        KS_SET(study.trace, loadTrace({question.traces, question.entries}, task));
    }
    if (study.trace->events.empty()) {
        return badInput(Text::tr("holds no descriptors to replay. Logs, profiles, models, op packages and packs with a "
                                 ".info file have them."),
            {question.traces.front().native()});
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
    const auto isOutput = [&](const std::string& file) { return isSameFile(file, output); };
    for (const auto& trace : {study.trace, study.baselineTrace}) {
        if (trace && std::ranges::any_of(trace->files, isOutput)) {
            return fail(ErrorKind::Usage,
                Text::tr("is one of the inputs, which are never changed; choose another name"), {output.native()});
        }
    }
    return {};
}

} // namespace ks
