#include "core/base/strings.h"
#include "core/caches/select/pasted_error.h"
#include "core/caches/select/select.h"
#include "tests/support/generators.h"
#include "tests/support/traces.h"
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

/// "ascend310p 0, ascend910b 1": how many binaries of each chip serve the call.
std::string servingBinaries(const caches::SelectRequest& request)
{
    std::string counts;
    const text::JsonOut answer = toJson(ok(caches::selectBinary(request, Task())));
    for (const text::JsonOut& chip : answer["chips"]) {
        counts += (counts.empty() ? "" : ", ") + chip["soc"].get<std::string>() + " "
            + std::to_string(chip["binaries"].size());
    }
    return counts;
}

TEST(SelectChips, ABinaryOfOneChipServesNoOther)
{
    const Scratch scratch;
    const Path package = writeTwoChipPackage(scratch);
    EXPECT_EQ(servingBinaries({package, {"Abs(f16[8]) -> (f16[8])"}}), "ascend310p 1, ascend910b 1");
    const caches::SelectRequest wide{package, {"Abs(f32[8]) -> (f32[8])"}};
    EXPECT_EQ(servingBinaries(wide), "ascend310p 0, ascend910b 1");
    EXPECT_FALSE(ok(caches::selectBinary(wide, Task())).isServed());
    EXPECT_TRUE(
        ok(caches::selectBinary({.package = package, .call = wide.call, .soc = "Ascend910B"}, Task())).isServed());
    EXPECT_THAT(errorOf(caches::selectBinary({.package = package, .call = wide.call, .soc = "ascend950"}, Task())),
        HasSubstr("ascend310p"));
}

TEST(SelectChips, AnErrorThatNamesOnlyTheOperatorListsWhatEachChipHas)
{
    const Scratch scratch;
    const Path package = writeTwoChipPackage(scratch);
    for (const char* error : {"EZ1001: Cannot find binary for op Abs.",
             "The binary_info_config.json of socVersion [ascend310p] does not support opType [Abs]."}) {
        const caches::SelectResult result = ok(caches::selectBinary({package, {error}}, Task()));
        EXPECT_FALSE(result.isServed());
        EXPECT_EQ(result.opType, "Abs");
        EXPECT_EQ(result.chips.at(0).signatures.size(), 1);
        EXPECT_EQ(result.chips.at(1).signatures.size(), 2);
    }
}

TEST(SelectChips, AKeyThatDiffersOnlyInItsModeIsNotBlamedWithCertainty)
{
    const Scratch scratch;
    const auto factsFor = [&](const std::string& key) {
        const caches::SelectRequest request{
            writeAbsPackage(scratch), {"Cannot find bin of op Abs, integral key " + key}};
        const present::Report made = report(ok(caches::selectBinary(request, Task())));
        return joined(made.facts, " ", [](const present::Fact& fact) { return fact.label.english(); });
    };
    EXPECT_THAT(factsFor("0/2/|float16/ND/float16/ND/"), HasSubstr("Caution"));
    EXPECT_THAT(factsFor("0/1/|int8/ND/int8/ND/"), Not(HasSubstr("Caution")));
}

TEST(PastedError, ItsKeyIsFoundAmongAnyOtherLines)
{
    EXPECT_TRUE(rc::check([] {
        const auto around = [] {
            return *rc::gen::element<std::string>(
                "", "\n", "\r\nRuntimeError: call failed\r\n", " [FUNC:f][FILE:a/b.cc] ");
        };
        const std::string key = "Abs/d=0,p=1/" + std::to_string(between(0, 30)) + ",2/1,2";
        const std::string text =
            *rc::gen::arbitrary<bool>() ? "Match opType[Abs], simpleKey[" + key + "] failed." : key;
        const auto error = ok(caches::parsePastedError(around() + text + around()));
        RC_ASSERT(error.has_value());
        RC_ASSERT(error->simplifiedKey == key);
        RC_ASSERT(error->opType == "Abs");
    }));
}

} // namespace
} // namespace ks::test
