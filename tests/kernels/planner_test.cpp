#include "core/base/expression.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/launch/planner.h"
#include "core/tensor/host_tensor.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

class Planner : public testing::Test {
protected:
    Result<kernels::PlannedLaunch> plan(const std::string& changes) const
    {
        text::Json launch = text::Json::parse(
            R"({"version": 1, "source": "k.cl", "kernel": "k", "global": [64], "defines": {"N": 64}})");
        launch.merge_patch(text::Json::parse(changes));
        scratch.write("k.cl", "kernel void k() {}");
        return kernels::planLaunch(scratch.write("launch.json", launch.dump()), {});
    }

    std::string refusalOfArgument(const std::string& argument) const
    {
        return errorOf(plan(R"({"args": [)" + argument + "]}"));
    }

    Scratch scratch;
};

std::pair<std::string, std::int64_t> anyExpression(int depth)
{
    if (depth == 0) {
        const auto value = between<std::int64_t>(-9, 9);
        return {std::to_string(value), value};
    }
    const auto [a, first] = anyExpression(depth - 1);
    const auto [b, second] = anyExpression(depth - 1);
    const auto [c, third] = anyExpression(0);
    if (between(0, 1) == 0 && third != 0) {
        return {"(" + a + " - " + b + " / " + c + ")", first - second / third};
    }
    return {"max(" + a + " + " + b + " * " + c + ", " + b + ")", std::max(first + second * third, second)};
}

TEST(Expression, AgreesWithCsArithmetic)
{
    EXPECT_TRUE(rc::check([] {
        const auto [text, value] = anyExpression(between(0, 3));
        RC_ASSERT(ok(evaluate(text, {})) == value);
        const auto altered = evaluate(damaged(text), {});
        RC_ASSERT((altered || !altered.error().message.empty()));
    }));
    EXPECT_EQ(
        ok(evaluate("round_up(N, 0x10) + ceil_div(7, 2) + (1 << 3) + 1e3 + 2u", {{"N", "M + 1"}, {"M", "16"}})), 1046);
}

TEST(Expression, ComparesAndCombines)
{
    for (const auto& [text, value] : {std::pair("32 <= 8 * 8 <= 256", 1), std::pair("32 <= 512 <= 256", 0),
             std::pair("1 < 2 and not 3 == 3", 0), std::pair("0 != 0 || 2 >= 2 && !0", 1), std::pair("0 && 1 / 0", 0),
             std::pair("not not 5", 1), std::pair("ceil_div(-7, 2)", -3)}) {
        EXPECT_EQ(ok(evaluate(text, {})), value) << text;
    }
}

TEST(Expression, NamesWhatIsWrong)
{
    EXPECT_THAT(errorOf(evaluate("1 / (2 - 2)", {})), HasSubstr("division by zero"));
    EXPECT_THAT(errorOf(evaluate("(1 << 62) * 4", {})), HasSubstr("64 bits"));
    EXPECT_THAT(errorOf(evaluate("A", {{"A", "A + 1"}})), HasSubstr("refers to itself"));
    EXPECT_THAT(errorOf(evaluate("n", {{"N", "1"}})), HasSubstr("the names are N"));
    EXPECT_THAT(errorOf(evaluate("4,096", {})), HasSubstr("expected an operator at \",096\""));
}

TEST_F(Planner, ResolvesEveryKindOfArgument)
{
    const runtime::Plan planned = ok(
        plan(
            R"({"global": ["N / 2", 4.0], "local": [8, 2], "options": "-cl-mad-enable -I inc", "defines": {"T": "unsigned int", "S": 2.0},
        "args": [{"name": "y", "buffer": "F32", "count": "N", "expect": {"fill": 1, "atol": 0.5}}, {"name": "z", "same_as": "y"},
                 {"name": "t", "local": "s16", "count": "local_x * local_y"}, {"name": "a", "scalar": "u64", "value": 18446744073709551615},
                 {"name": "v", "scalar": "i8", "value": [1, "N", -1]}, {"name": "p", "bytes": "0A0b"}, {"name": "s", "scalar": "f32", "value": "S"}]})"))
                                      .plan;
    const runtime::Dispatch& dispatch = planned.dispatches.at(0);
    const auto bytes = [&](std::size_t index) {
        return toHex(std::get<runtime::ValueArgument>(dispatch.arguments.at(index).value).bytes);
    };
    EXPECT_THAT(dispatch.global, ElementsAre(32, 4));
    EXPECT_EQ(planned.program.options, "-cl-mad-enable -DN=64 -DS=2.0");
    EXPECT_THAT(planned.program.text, StartsWith("#define T unsigned int\nkernel"));
    ASSERT_EQ(planned.buffers.size(), 1U);
    EXPECT_EQ(planned.buffers[0].initial.kind, runtime::Contents::Kind::Poison);
    EXPECT_EQ(
        std::pair(planned.buffers[0].expected->tolerance.absolute, planned.buffers[0].expected->tolerance.relative),
        std::pair(0.5, 1.3e-6));
    EXPECT_EQ(std::get<runtime::BufferArgument>(dispatch.arguments[1].value).buffer, 0U);
    EXPECT_EQ(std::get<runtime::LocalArgument>(dispatch.arguments[2].value).bytes, 32U);
    EXPECT_EQ(bytes(3) + " " + bytes(4) + " " + bytes(5) + " " + bytes(6), "ffffffffffffffff 0140ff00 0a0b 00000040");
}

TEST_F(Planner, AMistakeNamesItsKeyAndWhatWasExpected)
{
    EXPECT_THAT(errorOf(plan(R"({"globl": [1]})")), HasSubstr("launch.json: globl: unknown key"));
    EXPECT_THAT(errorOf(kernels::parseLaunchFile(R"({"local": 1, "args": [{"local": 1}], "local": 2})", {})),
        HasSubstr("local is given twice"));
    EXPECT_THAT(errorOf(plan(R"({"version": 2})")), HasSubstr("needs a newer Kernelscope"));
    EXPECT_THAT(errorOf(plan(R"({"local": [8, 8]})")), HasSubstr("local: expected as many sizes as global has (1)"));
    EXPECT_THAT(errorOf(plan(R"({"global": ["N - 64"]})")), HasSubstr("global[0]: must be at least 1, but is 0"));
    EXPECT_THAT(refusalOfArgument(R"({"buffer": "f31", "count": 1})"), HasSubstr("args[0].buffer: expected one of i8"));
    EXPECT_THAT(refusalOfArgument(R"({"buffer": "f32", "count": 1e15})"), HasSubstr("past the limit"));
    EXPECT_THAT(refusalOfArgument(R"({"scalar": "u8", "value": 256})"), HasSubstr("args[0].value: u8 cannot hold 256"));
    EXPECT_THAT(refusalOfArgument(R"({"scalar": "f32", "value": "1 / 2"})"), HasSubstr("write the value as a decimal"));
}

TEST_F(Planner, AMistakeInATensorAnImageOrATuningIsNamedToo)
{
    EXPECT_THAT(
        errorOf(plan(R"({"tune": {"defines": {"A": []}}})")), HasSubstr("tune.defines.A: expected a list of 1"));
    EXPECT_THAT(
        errorOf(plan(R"({"tune": {"local": "quick"}})")), AllOf(HasSubstr("tune.local: expected"), HasSubstr("rapid")));
    EXPECT_THAT(errorOf(plan(R"({"tune": {"constraint": []}})")), HasSubstr("tune.constraint: unknown key"));
    EXPECT_THAT(errorOf(plan(R"({"window": [[0, 4, 1]]})")), HasSubstr("global: cannot go with a window"));
    EXPECT_THAT(errorOf(plan(R"({"global": null, "window": [[0, 4, 0]]})")), HasSubstr("window[0]"));
    EXPECT_THAT(refusalOfArgument(R"({"tensor": "f32", "shape": [4], "paddng": []})"),
        HasSubstr("args[0].paddng: unknown key"));
    EXPECT_THAT(refusalOfArgument(R"({"image": {"order": "RGB", "type": "FLOAT", "width": 4}})"),
        HasSubstr("args[0].image.order: expected one of R"));
    EXPECT_THAT(
        refusalOfArgument(R"({"sampler": {"addressing": "CLK_ADDRESS_REPEAT"}})"), HasSubstr("repeating needs"));
}

TEST_F(Planner, AnNpyFileMustFitItsBuffer)
{
    const tensor::HostTensor tensor{tensor::ElementType::U8, {2, 2}, "abcd"};
    scratch.write("x.npy", tensor::npyHeader(tensor) + tensor.bytes);
    const runtime::BufferPlan buffer =
        ok(plan(R"({"args": [{"buffer": "u8", "init": {"file": "x.npy"}}]})")).plan.buffers.at(0);
    EXPECT_EQ(std::tuple(buffer.count, buffer.shape, *buffer.initial.data), std::tuple(4U, tensor.shape, "abcd"));
    EXPECT_THAT(refusalOfArgument(R"({"buffer": "i8", "init": {"file": "x.npy"}})"),
        HasSubstr("holds u8, but the buffer is i8"));
    EXPECT_THAT(refusalOfArgument(R"({"buffer": "u8", "count": 5, "init": {"file": "x.npy"}})"),
        HasSubstr("holds 4 elements, but the buffer has 5"));
}

TEST_F(Planner, ADamagedLaunchIsRefusedWithItsFileOrPlannedSoundly)
{
    const std::string text = contentOf(frozenPath("launch-1.json"));
    EXPECT_TRUE(rc::check([&] {
        std::string altered = text;
        altered[between<std::size_t>(0, text.size() - 1)] = *rc::gen::element('0', '9', '-', 'N', '"', ' ');
        const auto planned =
            kernels::parseLaunchFile(altered, frozenPath("launch-1.json"))
                .and_then([](const kernels::LaunchFile& file) { return kernels::planLaunch(file, {}); });
        RC_ASSERT((planned || !planned.error().location.path.empty()));
        for (const runtime::BufferPlan& buffer : planned.value_or(kernels::PlannedLaunch()).plan.buffers) {
            RC_ASSERT(buffer.count > 0U && buffer.bytes() <= kernels::maxBufferBytes);
        }
    }));
}

class LaunchRules : public testing::Test {
protected:
    std::string refusal(runtime::Dispatch dispatch) const
    {
        return errorOf(kernels::fitDispatch(dispatch, kernel, device, {}));
    }

    runtime::KernelInfo kernel{.name = "k", .largestGroup = 256};
    runtime::DeviceInfo device{.globalMemory = 100,
        .largestBuffer = 64,
        .localMemory = 32,
        .largestGroup = 1024,
        .largestGroupSizes = {1024, 1024, 64}};
};

TEST_F(LaunchRules, EachWorkGroupRuleIsNamedWithItsNumbers)
{
    const auto explained = [this](const runtime::WorkSize& global, const runtime::WorkSize& local) {
        EXPECT_EQ(refusal({"k", global, local}), "no error") << "the driver decides";
        return kernels::brokenGroupRules(global, local, kernels::groupLimitsOf(kernel, device, "")).value().english();
    };
    EXPECT_THAT(explained({288, 8}, {144, 4}),
        AllOf(HasSubstr("more than the 256"), HasSubstr("nearest legal local size is 144 x 1")));
    EXPECT_THAT(explained({64}, {48}), AllOf(HasSubstr("48 does not divide the global size 64"), HasSubstr("is 32")));
    EXPECT_THAT(explained({1000}, {512}), AllOf(HasSubstr("more than the 256"), HasSubstr("does not divide")));
    device.largestGroupSizes = {1024, 1, 1};
    EXPECT_THAT(explained({8, 8}, {8, 8}), HasSubstr("limits of 1024 x 1 x 1"));
    kernel.requiredGroup = {32, 1, 1};
    EXPECT_THAT(refusal({"k", {64}, {64}}), HasSubstr("requires the work-group size 32 x 1 x 1"));
    EXPECT_EQ(refusal({"k", {64}}), "no error");
}

TEST_F(LaunchRules, ArgumentsAndMemoryAreCheckedToo)
{
    kernel.parameters = {
        {"a", "float", runtime::Parameter::Space::Private}, {"t", "int*", runtime::Parameter::Space::Local}};
    const runtime::Argument scalar{"a", runtime::ValueArgument{"1234", tensor::ElementType::F32}};
    const auto refusalOf = [this](std::vector<runtime::Argument> arguments) {
        return refusal({.kernel = "k", .global = {1}, .arguments = std::move(arguments)});
    };
    EXPECT_THAT(refusal({"k", {1}}), HasSubstr("k(float a, int* t)"));
    EXPECT_THAT(refusalOf({{"a", runtime::ValueArgument{"1234", tensor::ElementType::I32}}, scalar}),
        HasSubstr("a scalar i32, where it needs f32"));
    EXPECT_THAT(refusalOf({scalar, scalar}), HasSubstr("gives no local memory"));
    EXPECT_THAT(refusalOf({scalar, {"t", runtime::LocalArgument{33}}}),
        HasSubstr("33 bytes of local memory, but the device has 32"));
    EXPECT_THAT(errorOf(kernels::checkLargestBuffer({{"big", tensor::ElementType::F32, 17}}, device)),
        HasSubstr("big has 68 bytes"));
}

TEST(LaunchFile, AnEmptyFileNameIsRefusedAtItsKey)
{
    EXPECT_THAT(
        errorOf(kernels::parseLaunchFile(
            R"({"source": "k.cl", "kernel": "k", "global": 1, "args": [{"buffer": "f32", "init": {"file": ""}}]})",
            "l.json")),
        HasSubstr("args[0].init.file: expected the name of a .npy file"));
}

TEST_F(Planner, AFractionInADefineIsNeverTruncatedToAScalar)
{
    const auto outcome = [this](const std::string& defines) {
        return errorOf(plan(R"({"defines": )" + defines + R"(, "args": [{"scalar": "f32", "value": "2 * A"}]})"));
    };
    EXPECT_THAT(outcome(R"({"A": "1.0/4.0"})"), HasSubstr("write the value as a decimal"));
    EXPECT_THAT(outcome(R"({"A": "B/4", "B": "1.0"})"), HasSubstr("write the value as a decimal"));
    EXPECT_EQ(outcome(R"({"A": "7/2"})"), "no error") << "the kernel's compiler truncates this too";
    EXPECT_EQ(outcome(R"({"A": "8.0/4.0"})"), "no error");
}

} // namespace
} // namespace ks::test
