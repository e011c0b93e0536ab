#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

/// The command line on the inputs of tests/vectors/answers.
class AnswerVectors : public testing::Test {
protected:
    static text::Json answer(Words words)
    {
        words.emplace_back("--json");
        return cli(words, {}, vectorPath("answers")).json();
    }

    static text::Json expected(const std::string& key)
    {
        return text::Json::parse(contentOf(vectorPath("answers/expected.json"))).at(key);
    }

    static std::map<std::string, int> missesByCause(const text::Json& explanation)
    {
        std::map<std::string, int> misses;
        for (const text::Json& cause : explanation.at("causes")) {
            misses[cause.at("cause")] += cause.at("count").get<int>();
        }
        return misses;
    }

    /// Whether some group of misses has every key of `place`, with the same value.
    static bool hasGroupAt(const text::Json& explanation, const text::Json& place)
    {
        for (const text::Json& cause : explanation.at("causes")) {
            for (const text::Json& group : cause.at("groups")) {
                text::Json placed = group;
                placed.update(place);
                if (placed == group) {
                    return true;
                }
            }
        }
        return false;
    }
};

TEST_F(AnswerVectors, EachLogHasItsCauses)
{
    const text::Json cases = expected("explain");
    ASSERT_FALSE(cases.empty());
    for (const text::Json& wanted : cases) {
        SCOPED_TRACE(wanted.dump());
        Words words{"explain"};
        for (const text::Json& word : wanted.at("words")) {
            words.emplace_back(word.get<std::string>());
        }
        const text::Json explanation = answer(words);
        EXPECT_EQ(text::Json(missesByCause(explanation)), wanted.at("causes"));
        const text::Json totals = wanted.value("totals", text::Json::object());
        for (const auto& total : totals.items()) {
            EXPECT_EQ(explanation.at(total.key()), total.value()) << total.key();
        }
        if (wanted.contains("where")) {
            EXPECT_TRUE(hasGroupAt(explanation, wanted.at("where"))) << explanation.at("causes");
        }
    }
}

TEST_F(AnswerVectors, ACompileLastsFromItsRequestToItsSuccess)
{
    const text::Json explanation = answer({"explain", "times.log"});
    std::map<std::string, double> times;
    for (const text::Json& cause : explanation.at("causes")) {
        if (cause.at("time_ms").is_number()) {
            times[cause.at("op_type")] += cause.at("time_ms").get<double>();
        }
    }
    for (const auto& [type, time] : expected("times_ms").get<std::map<std::string, double>>()) {
        EXPECT_NEAR(times[type], time, time / 100) << type;
    }
}

TEST_F(AnswerVectors, AnExportServesWhatItPromises)
{
    const Scratch scratch;
    const Path file = scratch / "fix.json";
    const text::Json wanted = expected("export");
    const text::Json promise = answer({"explain", "export.log", "--suggest", file}).at("export");

    std::multiset<std::string> written;
    for (const text::Json& entry : text::Json::parse(contentOf(file))) {
        written.insert(entry.at("op").get<std::string>());
    }
    EXPECT_EQ(text::Json(written), wanted.at("written"));
    std::set<std::string> leftOut;
    for (const text::Json& entry : promise.at("left_out")) {
        leftOut.insert(entry.at("op_type").get<std::string>());
    }
    EXPECT_EQ(text::Json(leftOut), wanted.at("left_out"));
    EXPECT_EQ(promise.at("misses_after"), wanted.at("misses_after"));
    EXPECT_EQ(answer({"explain", "export.log", "--entries", file, "--frozen", "--simulate"}).at("misses"),
        wanted.at("misses_after"));
}

TEST_F(AnswerVectors, WhatAtcRefusesIsRefused)
{
    for (const auto& [file, cause] : {std::pair("absent-output.json", "only an input can be absent"),
             std::pair("attribute-type.json", R"(found "Int")")}) {
        const text::Json error = answer({"entries", file}).at("error");
        EXPECT_EQ(error.at("kind"), "input") << file;
        EXPECT_THAT(error.at("message").get<std::string>(), HasSubstr(cause));
    }
}

TEST_F(AnswerVectors, PastedOperatorsAreCompared)
{
    EXPECT_EQ(answer({"compare", "pasted-model.txt", "pasted-call.txt"}).at("first_failure"), expected("pasted"));
}

TEST_F(AnswerVectors, EachLoaderRefusesOrIgnoresItsOwnKeys)
{
    const text::Json verdict = answer({"verify", "packs"});
    EXPECT_EQ(verdict.at("refused"), text::Json({{"ge", 2}, {"mindspore", 0}}));
    std::map<std::string, std::set<std::string>> ignored;
    for (const text::Json& pack : verdict.at("artifacts")) {
        ignored[Path(pack.at("path").get<std::string>()).stem().utf8()] =
            pack.at("mindspore").at("ignores").get<std::set<std::string>>();
    }
    EXPECT_EQ(text::Json(ignored), expected("ignores"));
}

} // namespace
} // namespace ks::test
