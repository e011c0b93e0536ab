#include "core/base/expression.h"

#include "core/kernels/tuning/interchange/python_translation.h"
#include "core/kernels/tuning/interchange/t1.h"
#include "core/kernels/tuning/interchange/tuner_results.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_report.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {

void pythonExpressions(std::string_view input)
{
    const auto node = kernels::parsePython(input);
    if (!succeeded(node)) {
        return;
    }
    const kernels::PythonValue values{std::vector<kernels::PythonValue>{{std::int64_t{1}}, {std::int64_t{6}}}};
    kernels::PythonScope scope{.lists = {{"A", values}, {"B", values}}};
    const auto translated = kernels::translatePython(*node, kernels::PythonUse::Condition, scope);
    scope.names = {{"A", {std::int64_t{6}}}, {"B", {std::int64_t{1}}}};
    if (const auto value = kernels::computePython(*node, scope); succeeded(value) && succeeded(translated)) {
        const auto ours = evaluate(*translated, {{"A", "6"}, {"B", "1"}});
        require(!ours || (*ours != 0) == value->isTrue(), "a condition keeps its meaning", *translated);
    }
}

void tuningProblems(std::string_view input)
{
    writeScratch("k.cl", "kernel void k(global float* y, int n) {}");
    const auto launch = kernels::launchOfT1({writeScratch("t1.json", input), scratchFolder() / "launch.json"}, {});
    if (succeeded(launch)) {
        require(isUtf8(launch->text), "the launch is text");
    }
}

void tunerResults(std::string_view input)
{
    if (auto tuning = kernels::readForeignResults(input); succeeded(tuning)) {
        show(kernels::toJson(*tuning));
        show(kernels::report(std::make_shared<const kernels::Tuning>(std::move(*tuning))));
    }
}

} // namespace ks::fuzz
