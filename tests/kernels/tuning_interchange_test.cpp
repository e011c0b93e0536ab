#include "core/base/expression.h"
#include "core/kernels/tuning/interchange/python_translation.h"
#include "core/kernels/tuning/interchange/tuner_results.h"
#include "core/kernels/tuning/parameter_effects.h"
#include "core/kernels/tuning/space.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

Result<kernels::PythonValue> python(std::string_view text, kernels::PythonScope scope = {})
{
    KS_TRY(node, kernels::parsePython(text));
    return kernels::computePython(node, scope);
}

/// Of A and B. Both languages can read it, and it never divides by zero.
std::string anyArithmetic(int depth)
{
    if (depth == 0) {
        return *rc::gen::element<std::string>("A", "B", "2", "3", "7");
    }
    const std::string sign = *rc::gen::element<std::string>("+", "-", "*", "/", "%");
    return "(" + anyArithmetic(between(0, depth - 1)) + sign + anyArithmetic(contains("/%", sign) ? 0 : depth - 1)
        + ")";
}

std::string anyComparison()
{
    return anyArithmetic(3) + *rc::gen::element<std::string>("<", "<=", "==", "!=", ">") + anyArithmetic(1);
}

TEST(T1Python, HasPythonsValues)
{
    for (const auto& [text, value] : std::vector<std::pair<std::string, double>>{{"7 / 2", 3.5}, {"-7 // 2", -4},
             {"-7 % 3", 2}, {"-2 ** 2", -4}, {"2 ** 3 ** 2", 512}, {"1 < 2 < 2", 0}, {"0 or 5", 5},
             {"3 if 0 else 4", 4}, {"max([2 ** i for i in range(1, 5) if i != 4])", 8}}) {
        EXPECT_EQ(ok(python(text)).number(), value) << text;
    }
    EXPECT_FALSE(python("open('x')"));
    EXPECT_FALSE(python("1 // 0"));
    EXPECT_FALSE(python("[i for i in range(10 ** 12)]"));
    EXPECT_FALSE(python(std::string(100'000, '(')));
}

TEST(T1Python, ATranslatedConditionHoldsExactlyWhereTheOriginalDoes)
{
    EXPECT_TRUE(rc::check([] {
        const std::string condition = anyComparison();
        const kernels::PythonScope lists{.lists = {{"A", ok(python("[1, 2, 5]"))}, {"B", ok(python("[3, 4, 16]"))}}};
        const std::string translated =
            ok(kernels::translatePython(ok(kernels::parsePython(condition)), kernels::PythonUse::Condition, lists));
        for (const std::int64_t a : {1, 2, 5}) {
            for (const std::int64_t b : {3, 4, 16}) {
                RC_ASSERT((ok(evaluate(translated, {{"A", std::to_string(a)}, {"B", std::to_string(b)}})) != 0)
                    == ok(python(condition, {{{"A", {a}}, {"B", {b}}}})).isTrue());
            }
        }
    }));
}

Result<kernels::TuningSpace> spaceOfTune(const text::Json& tune)
{
    const text::Json launch{{"source", "/k.cl"}, {"kernel", "k"}, {"global", 64}, {"tune", tune}};
    KS_TRY(file, kernels::parseLaunchFile(launch.dump(), "/k.json"));
    return kernels::TuningSpace::of(file, {}, {});
}

TEST(TuningSpace, PruningByRangesLosesNoConfiguration)
{
    EXPECT_TRUE(rc::check([] {
        const std::string constraint =
            anyComparison() + *rc::gen::element<std::string>(" && ", " || ") + anyComparison();
        const std::vector values{-3, 1, 2, 9};
        std::size_t valid = 0;
        for (const int a : values) {
            for (const int b : values) {
                valid += ok(evaluate(constraint, {{"A", std::to_string(a)}, {"B", std::to_string(b)}})) != 0 ? 1 : 0;
            }
        }
        const auto space = spaceOfTune({{"defines", {{"A", values}, {"B", values}}}, {"constraints", {constraint}}});
        RC_ASSERT((space ? space->lattice().points.size() : 0) == valid);
    }));
}

TEST(TuningSpace, OfBillionsWithFewValidPointsIsSearched)
{
    text::Json tune{{"constraints", {"A + B + C + D + E + F + G + H + I + J + K + L <= 14"}}};
    for (char name = 'A'; name <= 'L'; ++name) {
        tune["defines"][std::string(1, name)] = {1, 2, 3, 4, 5, 6, 7, 8};
    }
    // Two spare units among twelve parameters: 1 + 12 + 78 ways.
    EXPECT_EQ(ok(spaceOfTune(tune)).lattice().points.size(), 91U);
}

constexpr std::string_view openCache =
    R"({"device_name": "GPU", "kernel_name": "k", "tune_params_keys": ["T", "U"], "cache": {
"1,1": {"T": 1, "U": 1, "time": 8.0, "power": NaN},
"1,2": {"T": 1, "U": 2, "time": 6.0},
"2,1": {"T": 2, "U": 1, "time": 2.2},
"2,2": {"T": 2, "U": 2, "time": 2.0},
"4,1": {"T": 4, "U": 1, "time": "CompilationFailedConfig"},
"4,2": {"T": 4, "U": 2, "time": "InvalidConfig"},
)";

TEST(TunerResults, ATimeInQuotesIsNoFailedLaunch)
{
    EXPECT_THAT(
        errorOf(kernels::readForeignResults(R"({"tune_params_keys": ["T"], "cache": {"1": {"T": 1, "time": "8.5"}}})")),
        HasSubstr(R"(time: expected a number, found "8.5")"));
}

TEST(TunerResults, ACacheCutAnywhereGivesItsWholeRows)
{
    EXPECT_TRUE(rc::check([] {
        const std::string_view cut = openCache.substr(0, between(openCache.find("\"1,2\""), openCache.find("\"4,2\"")));
        const kernels::Tuning tuning = ok(kernels::readForeignResults(cut));
        RC_ASSERT(std::ssize(tuning.trials) == std::ranges::count(cut, '}'));
        RC_ASSERT(!tuning.finished);
    }));
}

TEST(TunerResults, SayWhichParameterMatters)
{
    const kernels::Tuning tuning = ok(kernels::readForeignResults(openCache));
    ASSERT_EQ(tuning.trials.size(), 5U);
    EXPECT_EQ(tuning.trials.back().status, kernels::TrialStatus::Build);
    const auto effects = kernels::effectsOf(tuning, kernels::axesOf(tuning.trials));
    ASSERT_EQ(effects.size(), 2U);
    EXPECT_EQ(effects[0].axis.name + effects[0].bestValue, "T2");
    EXPECT_DOUBLE_EQ(effects[0].factor, 3);
    EXPECT_DOUBLE_EQ(effects[1].factor, 1.1);
}

} // namespace
} // namespace ks::test
