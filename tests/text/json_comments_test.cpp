#include "core/text/json_comments.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

std::string spelledTightly(const text::JsonOut& value)
{
    return value.dump();
}

text::JsonOut anyNestedValue(int depth)
{
    const int kind = between(depth > 0 ? 0 : 2, depth == 3 ? 0 : 3);
    if (kind >= 2) {
        return kind == 2 ? text::JsonOut(between(0, 2)) : text::JsonOut("a\"//#");
    }
    text::JsonOut value = kind == 0 ? text::JsonOut::object() : text::JsonOut::array();
    for (int left = between(0, 3); left > 0; --left) {
        (kind == 0 ? value[std::to_string(between(0, 3))] : value[value.size()]) = anyNestedValue(depth - 1);
    }
    return value;
}

TEST(JsonComments, BecomeSpacesExceptInStrings)
{
    EXPECT_EQ(text::withoutComments("[1, /* a\nb */ \"//\\\"#\"] # c\n// d"), "[1,     \n     \"//\\\"#\"]    \n    ");
    EXPECT_THAT(errorOf(text::parseJson(text::withoutComments("[1 /* open"))), HasSubstr("has no */"));
}

TEST(JsonComments, StayBesideTheirLinesAsKeysComeAndGo)
{
    EXPECT_EQ(text::rewrittenJson("{\n  \"a\": 1, // one\n  \"b\": 2,\n  \"c\": 3 // three\n}\n",
                  {{"a", 5}, {"c", 3}, {"d", 4}}, spelledTightly),
        "{\n  \"a\": 5, // one\n  \"c\": 3, // three\n  \"d\": 4\n}\n");
}

TEST(JsonComments, AnyChangeKeepsEveryOne)
{
    EXPECT_TRUE(rc::check([] {
        std::string text;
        for (const char each : anyNestedValue(3).dump()) {
            const bool isMark = std::string_view("{}[],:").find(each) != std::string_view::npos;
            const auto gap = [&] {
                return isMark ? *rc::gen::element<std::string>("", " ", "\n", "/*@*/", "//@\"\n", "#@]\r\n") : "";
            };
            text.append(gap()).append(1, each).append(gap());
        }
        const text::JsonOut wanted = anyNestedValue(3);
        const std::string changed = text::rewrittenJson(text, wanted, spelledTightly);
        RC_LOG() << text << "\nbecame\n" << changed;
        RC_ASSERT(ok(text::parseJson(text::withoutComments(changed))).dump() == text::Json(wanted).dump());
        RC_ASSERT(std::ranges::count(changed, '@') == std::ranges::count(text, '@'));
    }));
}

} // namespace
} // namespace ks::test
