#include "core/kernels/launch/define_value.h"
#include "core/kernels/launch/planner.h"
#include "tests/support/support.h"

#include <rapidcheck/gtest.h>

namespace ks::test {
namespace {

TEST(DefineValues, FloatingArithmeticIsLeftToTheKernel)
{
    const auto optionsFor = [](const kernels::Defines& defines) {
        return kernels::assembleProgram({}, defines, "", {}).source.options;
    };
    EXPECT_EQ(optionsFor({{"S", "1.0/4.0"}}), "-DS=(1.0/4.0)");
    EXPECT_EQ(optionsFor({{"I", "1/W"}, {"W", "4.0"}}), "-DI=(1/W) -DW=4.0");
    EXPECT_EQ(optionsFor({{"N", "9/W"}, {"W", "4"}}), "-DN=2 -DW=4");
    EXPECT_EQ(optionsFor({{"N", "ceil_div(9, W)"}, {"W", "4.0"}}), "-DN=3 -DW=4.0");
}

TEST(DefineValues, OnlyAnExpressionGetsBrackets)
{
    for (const std::string text :
        {"0.5+0.25", "2.0f+1.0f", "1e0-5e-1", "M_PI_F/2", "(float)N/3", "x>0?1.0f:2.0f", "sqrt(2.0f)*2"}) {
        EXPECT_EQ(kernels::valueForKernel(text, {{"N", "4"}}), "(" + text + ")");
    }
    for (const std::string text :
        {"float*", "+", "-0.5f", "1e-5f", "if(y>0.5f)y=1.5f", "1.0f,2.0f", "y+=0.5f", "(float4)(1.0f)", "*0.5f"}) {
        EXPECT_EQ(kernels::valueForKernel(text, {}), text);
    }
}

RC_GTEST_PROP(DefineValues, AnyArithmeticOnFloatsIsBracketed, ())
{
    const auto literal = rc::gen::element<std::string>("0.5", ".25f", "3.", "1e-3", "2.5e+2f", "0x1p-3");
    std::string text = *literal;
    for (int terms = *rc::gen::inRange(1, 6); terms > 0; --terms) {
        text += *rc::gen::element<std::string>("+", "-", "*", " / ", " + ") + *literal;
    }
    RC_ASSERT(kernels::valueForKernel(text, {}) == "(" + text + ")");
}

} // namespace
} // namespace ks::test
