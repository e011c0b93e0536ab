#include "core/base/strings.h"
#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/launch/plan_report.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

class Composite : public testing::Test {
protected:
    /// The dispatches, each as its global size and its tensors' scalars.
    Result<text::Json> dispatches(const text::Json& window, const text::Json& tensors, bool collapse = false) const
    {
        const text::Json launch{
            {"source", "k.cl"}, {"kernel", "k"}, {"window", window}, {"args", tensors}, {"collapse", collapse}};
        KS_TRY(file, kernels::parseLaunchFile(launch.dump(), scratch / "launch.json"));
        KS_TRY(planned, kernels::planLaunch(file, {{{scratch / "k.cl", "kernel void k() {}"}}}));
        text::Json list = text::Json::array();
        const text::JsonOut plan = kernels::planJson(planned.plan);
        for (const text::JsonOut& dispatch : plan["dispatches"]) {
            list.push_back({{"global", dispatch["global"]}, {"args", dispatch["args"]}});
        }
        return list;
    }

    std::string planned(const std::string& window, const std::string& tensor, bool collapse = false) const
    {
        const auto list = dispatches(
            text::Json::parse(window), text::Json::parse(R"([{"tensor": "f32", )" + tensor + "}]"), collapse);
        return list
            ? joined(*list, " ", [](const text::Json& each) { return each["global"].dump() + each["args"][0].dump(); })
            : errorOf(list);
    }

    Scratch scratch;
};

TEST_F(Composite, PaddingSlicesAndTheirOptionsGiveTheLibrarysValues)
{
    const std::string window = "[[0, 8, 4], [0, 3, 1], [0, 2, 1], [0, 2, 1]]";
    const std::string shape = R"("shape": [8, 3, 2, 2])";
    EXPECT_EQ(planned(window, shape + R"(, "padding": [1, 2, 0, 2])"),
        "[2,3,2][4,16,48,48,192,192,56] [2,3,2][4,16,48,48,192,192,440]");
    EXPECT_EQ(planned(window, shape, true), "[2,3,4][4,16,32,32,96,96,0]");
    EXPECT_EQ(planned(window, R"("shape": [8, 3], "arg_type": "Image", "slide_along_dimz": false)"),
        "[2,3,2][4,4,32,32,0] [2,3,2][4,4,32,32,0]");
    EXPECT_EQ(planned(window, R"("shape": [8, 1, 2], "broadcast": true)"),
        "[2,3,2][4,16,0,0,32,32,0] [2,3,2][4,16,0,0,32,32,0]");
    EXPECT_EQ(planned("[[4, 8, 4]]", shape + R"(, "arg_type": "Vector", "zero_window": true)"), "[1,1,1][4,0,0]");
    EXPECT_THAT(planned("[[0, 1, 1], [0, 1, 1], [0, 1, 1], [0, 100000, 1]]", shape), HasSubstr("16384"));
}

TEST_F(Composite, TheWorkItemsOfAllSlicesMeetEachElementOnce)
{
    EXPECT_TRUE(rc::check([this] {
        text::Json window;
        std::vector<std::uint64_t> shape(between<std::size_t>(1, 6));
        for (std::uint64_t& size : shape) {
            size = between<std::uint64_t>(1, 3);
            window.push_back({0, size, 1});
        }
        const std::array padding{between(0UL, 2UL), between(0UL, 2UL), between(0UL, 2UL), between(0UL, 2UL)};
        const text::Json tensor{{"tensor", "u8"}, {"shape", shape}, {"padding", padding}};
        std::vector<std::uint64_t> met;
        for (const text::Json& dispatch : ok(dispatches(window, text::Json::array({tensor}), between(0, 1) == 1))) {
            const auto global = dispatch["global"].get<runtime::WorkSize>();
            const auto values = dispatch["args"][0].get<runtime::WorkSize>();
            for (std::uint64_t item = 0; item < global[0] * global[1] * global[2]; ++item) {
                met.push_back(values[6] + item % global[0] * values[1] + item / global[0] % global[1] * values[3]
                    + item / global[0] / global[1] * values[5]);
            }
        }
        shape.resize(6, 1);
        const auto [top, right, bottom, left] = padding;
        std::vector<std::uint64_t> elements(std::reduce(shape.begin(), shape.end(), 1UL, std::multiplies()));
        for (std::uint64_t index = 0; index < elements.size(); ++index) {
            const std::uint64_t row = index / shape[0];
            elements[index] =
                (row / shape[1] * (top + shape[1] + bottom) + top + row % shape[1]) * (left + shape[0] + right) + left
                + index % shape[0];
        }
        RC_ASSERT(met == elements);
    }));
}

TEST_F(Composite, PlansAreUpstreams)
{
    const std::string lines = contentOf(vectorPath("acl-launch.jsonl"));
    for (const std::string_view line : split(trimmed(lines), '\n')) {
        text::Json vector = text::Json::parse(line);
        for (text::Json& tensor : vector["tensors"]) {
            tensor["tensor"] = tensor["dtype"];
            tensor.erase("dtype");
        }
        ASSERT_EQ(ok(dispatches(vector["window"], vector["tensors"])), vector["dispatches"]) << line;
    }
}

TEST(LocalSizes, AreFilteredForTheDevice)
{
    EXPECT_THAT(kernels::armcl::usableLocalSizes(
                    kernels::armcl::TunerMode::Rapid, {16, 6}, {.largest = 8, .largestSizes = {1024, 1024, 64}}),
        UnorderedElementsAre(
            runtime::WorkSize{2, 1}, runtime::WorkSize{8, 1}, runtime::WorkSize{1, 2}, runtime::WorkSize{2, 2}));
    EXPECT_THAT(kernels::armcl::usableLocalSizes(
                    kernels::armcl::TunerMode::Rapid, {12, 6}, {.largest = 64, .largestSizes = {1024, 1, 1}}),
        ElementsAre(runtime::WorkSize{2, 1}));
    EXPECT_THAT(kernels::armcl::usableLocalSizes(kernels::armcl::TunerMode::Rapid, {12, 6},
                    {.largest = 64, .largestSizes = {1024, 1, 1}, .nonUniform = true}),
        ElementsAre(runtime::WorkSize{2, 1}, runtime::WorkSize{8, 1}));
}

TEST(LocalSizes, CandidatesAreUpstreams)
{
    const text::Json vectors = ok(text::readJsonFile(vectorPath("acl-lws.json")));
    for (const text::Json& vector : vectors["cases"]) {
        for (const auto mode : {kernels::armcl::TunerMode::Rapid, kernels::armcl::TunerMode::Normal,
                 kernels::armcl::TunerMode::Exhaustive}) {
            const text::Json& wanted = vector[nameAt(mode, kernels::armcl::tunerModeNames)];
            const auto global = vector["global"].get<runtime::WorkSize>();
            const text::Json listed = kernels::armcl::localSizeCandidates(mode, global);
            ASSERT_EQ(listed.size(), wanted["count"]) << vector["global"];
            ASSERT_EQ(listed, wanted.value("list", listed)) << vector["global"];
            for (const std::uint64_t most : {64, 256, 1024}) {
                ASSERT_EQ(kernels::armcl::usableLocalSizes(
                              mode, global, {.largest = most, .largestSizes = {most, most, most}})
                              .size(),
                    wanted["tried_uniform"][std::to_string(most)]);
            }
        }
    }
}

TEST(TunerTable, ReadsTheSameHoweverItWasSaved)
{
    const Scratch scratch;
    for (const char* text : {"lws\nmy_lws_k_g76_MP10;1;6;2\nnull;0;0;0\n", "my_lws_k;1;6;2\r\nnull;0;0;0",
             "\xEF\xBB\xBFLWS;;;\n\n\"my_lws_k\"; 1; 6; 2\n;;;\nnull;0;0;0\n",
             "lws wbsm\nmy_lws_k;1;6;2;-1\nnull;0;0;0;0\nmy_lws_k;9;9;9;0\n"}) {
        const kernels::armcl::TunerTable table = ok(kernels::armcl::readTunerTable(scratch.write("t.csv", text)));
        EXPECT_THAT(ok(table.find("my_lws_k"))->local, ElementsAre(1, 6, 2)) << text;
        EXPECT_THAT(ok(table.find("null"))->local, IsEmpty());
        EXPECT_EQ(ok(table.find("my")), nullptr);
    }
    for (const char* text :
        {"lws\nk;4x;1;1\n", "lws\nk;-1;1;1\n", "lws\nk;1;2\n", "lws\nk;1,000;1;1\n", "lws\nk\t1\t1\t1\n"}) {
        EXPECT_THAT(errorOf(kernels::armcl::readTunerTable(scratch.write("t.csv", text))), HasSubstr("t.csv:2: "))
            << text;
    }
    for (const char* text :
        {"k_g76_MP10,1,6,2\n", "k_g76_MP10\t1\t6\t2\r\n", "k_g76_MP10;1.0;6.0;2.0\n", "lws\t\t\n"}) {
        EXPECT_TRUE(kernels::armcl::looksLikeTunerTable(text)) << text;
    }
    EXPECT_FALSE(kernels::armcl::looksLikeTunerTable("name,1,6,2\n"));
    EXPECT_THAT(messagesOf(ok(kernels::armcl::storeInTunerTable(scratch.write("t.csv", "a_g76_MP10;1;1;1;note\n"), "b",
                    {2}, kernels::armcl::TunerHeader::Without))),
        ElementsAre(HasSubstr("not written back"), HasSubstr("end in a GPU")));
    EXPECT_TRUE(rc::check([&] {
        const auto table = kernels::armcl::readTunerTable(
            scratch.write("t.csv", damaged("lws wbsm\nk_g76_MP10;1;6;2;-1\nnull;0;0;0;0\n")));
        RC_ASSERT((table ? std::ranges::all_of(table->rows,
                               [](const kernels::armcl::TunerRow& row) { return row.local.size() % 3 == 0; })
                         : !table.error().location.path.empty()));
    }));
}

} // namespace
} // namespace ks::test
