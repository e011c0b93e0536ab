#include "core/text/json.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(Json, ASlipOfTypingIsNamed)
{
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"// mine\n{}", "no comments"}, {"{\"a\": 1 # mine\n}", "no comments"}, {"```json\n{}\n```", "code fence"},
             {"[1, 2,\n]", "comma before"}, {"{\"a\": 1, }", "comma before"}, {"{'a': 1}", "plain double quotes"},
             {"{“a”: 1}", "plain double quotes"}, {"[1，2]", "full-width"}, {"{\"a\"：1}", "full-width"},
             {"[NaN]", "NaN"}, {"[-Infinity]", "NaN"}, {"[True]", "lower case"}, {"[None]", "lower case"},
             {"[1, 2}", "unexpected '}'"}, {"[1,", "end of input"}, {"", "it is empty"}}) {
        EXPECT_THAT(errorOf(text::parseJson(text)), HasSubstr(cause)) << text;
    }
}

} // namespace
} // namespace ks::test
