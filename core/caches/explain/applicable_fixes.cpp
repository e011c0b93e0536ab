#include "core/caches/compiles/compile_text.h"
#include "core/caches/explain/explain.h"
#include "core/caches/fixes/fix_text.h"

namespace ks::caches {
namespace {

std::vector<ApplicableFix> applicableFixesIn(const ReplayResult& result)
{
    const Explanation& explanation = *result.explanation;
    std::vector<ApplicableFix> fixes;
    for (const Fix& fix : explanation.fixes) {
        ApplicableFix& made =
            fixes.emplace_back(ApplicableFix{.text = fixText(explanation, fix), .missesAfter = fix.after.count});
        if (fix.kind == Fix::Kind::Capacity && !explanation.groups[fix.group].variable.empty()) {
            made.environment[explanation.groups[fix.group].variable] = std::to_string(fix.capacity);
        }
    }
    return fixes;
}

std::vector<ApplicableFix> applicableFixesIn(const RecordedResult& result)
{
    std::vector<ApplicableFix> fixes;
    for (const RecordedFix& fix : result.answer->fixes) {
        ApplicableFix& made = fixes.emplace_back(ApplicableFix{.text = fix.text, .missesAfter = fix.missesAfter});
        if (!fix.variable.empty()) {
            made.environment[fix.variable] = std::to_string(fix.value);
        }
    }
    return fixes;
}

std::vector<ApplicableFix> applicableFixesIn(const CompileResult& result)
{
    const CompileAnswer& answer = *result.answer;
    std::vector<ApplicableFix> fixes;
    fixes.reserve(answer.fixes.size());
    for (const CompileFix& fix : answer.fixes) {
        fixes.push_back({.text = fixText(answer, fix),
            .edit = editOf(answer, fix),
            .environment = fix.environment,
            .missesAfter = fix.missesAfter,
            .isLowerBound = answer.functionOf(fix).compiler == Compiler::Dynamo});
    }
    return fixes;
}

} // namespace

std::vector<ApplicableFix> applicableFixesOf(const ExplainResult& result)
{
    return std::visit([](const auto& each) { return applicableFixesIn(each); }, result);
}

} // namespace ks::caches
