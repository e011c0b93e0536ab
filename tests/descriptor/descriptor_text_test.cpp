#include "core/caches/importers/entry_source.h"
#include "core/caches/importers/trace_loader.h"
#include "core/caches/match/descriptor_part.h"
#include "core/caches/match/descriptor_pool.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(Shorthand, ARangeMakesTheTensorDynamicAndPinsItsOtherDimensions)
{
    const tensor::TensorDesc tensor = described("Add(f16[1..128,64]:ND)").tensors.at(0);
    EXPECT_EQ(tensor.dtype.name(), "DT_FLOAT16");
    EXPECT_THAT(tensor.shape, ElementsAre(-1, 64));
    EXPECT_THAT(tensor.shapeRange, ElementsAre(tensor::DimRange{1, 128}, tensor::DimRange{64, 64}));
}

TEST(Shorthand, TakesTheSpellingsThatPeopleType)
{
    for (const char* text :
        {" Add ( FP16 [ 8 , 64 ] : nchw ) ", "Add(DT_FLOAT16[8,64]:FORMAT_NCHW)", "Add(float16[+8,64]:NCHW)\r\n"}) {
        EXPECT_EQ(described(text), described("Add(f16[8,64]:NCHW)")) << text;
    }
}

TEST(Shorthand, AnErrorSaysWhereAndWhatWasExpected)
{
    EXPECT_THAT(errorOf(descriptor::parseShorthand("Add(f16[8,x])")), AllOf(HasSubstr("11"), HasSubstr("expected")));
    EXPECT_THAT(errorOf(descriptor::parseShorthand("A(; x=1, x=2)")), HasSubstr("twice"));
}

TEST(DescriptorText, BothFormsReadBackAsTheSameDescriptor)
{
    EXPECT_TRUE(rc::check([] {
        const descriptor::Descriptor descriptor = anyDescriptor();
        const std::string text = descriptor::shorthand(descriptor);
        RC_LOG(text);
        RC_ASSERT(ok(caches::parseDescriptorText(text)) == descriptor);
        RC_ASSERT(ok(caches::parseDescriptorText(text::oneLine(descriptor::toJson(descriptor)))) == descriptor);
        const auto altered = caches::parseDescriptorText(damaged(text));
        RC_ASSERT((altered || !altered.error().message.empty()));
    }));
}

TEST(DescriptorText, ANullAttributeIsAbsentHoweverItIsGiven)
{
    const descriptor::Descriptor without = described("A(; y=1)");
    EXPECT_EQ(described("A(; x=null, y=1)"), without);
    EXPECT_EQ(ok(caches::parseDescriptorText(R"({"op_type": "A", "attributes": {"x": null, "y": 1}})")), without);
    const caches::Part x{.kind = caches::Part::Kind::Attribute, .attribute = "x"};
    for (const char* typed : {"null", " "}) {
        EXPECT_EQ(ok(caches::withPart(described("A(; x=2, y=1)"), x, typed)), without) << typed;
    }
}

TEST(DescriptorText, ATypeThatStartsWithABraceIsNotTakenForJson)
{
    EXPECT_EQ(descriptor::shorthand(descriptor::Descriptor{"{A"}), R"("{A"())");
    EXPECT_EQ(ok(caches::parseDescriptorText(R"("{A"())")).opType, "{A");
}

TEST(DescriptorText, BothFormsNestListsEquallyDeep)
{
    for (const std::size_t depth : {62, 63}) {
        const std::string list = std::string(depth, '[') + std::string(depth, ']');
        EXPECT_EQ(caches::parseDescriptorText("A(; x=" + list + ")").has_value(), depth == 62);
        EXPECT_EQ(caches::parseDescriptorText(R"({"op_type": "A", "attributes": {"x": )" + list + "}}").has_value(),
            depth == 62);
    }
}

TEST(DescriptorText, AFormatWithAnAtSignKeepsItsC0)
{
    const tensor::Format format = *tensor::Format::named("a@b").withC0(16);
    EXPECT_EQ(format.fullName(), "a@b@16");
    EXPECT_EQ(tensor::Format::named("a@b@16"), format);
    EXPECT_EQ(tensor::Format::named("ND@2@16").fullName(), "ND@16");
    EXPECT_EQ(tensor::Format::named("ND@3").name(), "ND@3");
}

TEST(DescriptorPool, KeepsApartListsOfTextsThatAreNotUtf8)
{
    caches::DescriptorPool pool;
    for (const char* text : {"A(; x=[\xB0])", "A(; x=[\xB1])"}) {
        EXPECT_EQ(pool.descriptor(pool.intern(described(text))), described(text));
    }
    EXPECT_EQ(pool.size(), 2U);
}

TEST(DescriptorJson, FillsInDefaultsAndNamesAMisspeltKey)
{
    EXPECT_EQ(
        ok(caches::parseDescriptorText(R"({"op_type": "Add", "tensors": [{"dtype": "DT_FLOAT", "shape": [2.0]}]})")),
        described("Add(f32[2])"));
    EXPECT_THAT(errorOf(caches::parseDescriptorText(
                    R"({"op_type": "Add", "tensors": [{"dtype": "DT_FLOAT", "shape": [2], "fromat": "ND"}]})")),
        HasSubstr("tensors[0].fromat: unknown key"));
}

TEST(Parts, EditingADimensionMakesAndUnmakesARange)
{
    const caches::Part dim{caches::Part::Kind::Dim, 0, 1};
    const descriptor::Descriptor ranged = ok(caches::withPart(described("A(f16[8,64])"), dim, "1..128"));
    EXPECT_EQ(ranged, described("A(f16[8,1..128])"));
    EXPECT_EQ(ok(caches::withPart(ranged, dim, "32")), described("A(f16[8,32])"));
    EXPECT_FALSE(caches::withPart(ranged, dim, "many"));
}

TEST(DescriptorFile, LinesAListAndAnIndentedObjectGiveTheSameEntries)
{
    const Scratch scratch;
    const std::string record = R"({"op_type": "A", "tensors": [{"dtype": "f16", "shape": [4]}]})";
    for (const std::string& text :
        {record, "\xEF\xBB\xBF\r\n" + record + "\r\n\r\n", "[" + record + "]", text::Json::parse(record).dump(2)}) {
        EXPECT_EQ(ok(caches::readDescriptor(scratch.write("one.txt", text).utf8(), {})), described("A(f16[4])"))
            << text;
    }
}

TEST(DescriptorFile, ABadLineIsNamedAndTheRestIsRead)
{
    const Scratch scratch;
    const Path path = scratch.write("trace.jsonl", "{\"op_type\": \"A\"}\n{\"op_type\": \n\n{\"op_type\": \"B\"}\n");
    const auto trace = ok(caches::loadTrace({{path}}, {}));
    ASSERT_EQ(trace->events.size(), 2U);
    EXPECT_EQ(trace->locationOf(1).line, 4U);
    EXPECT_THAT(messagesOf(trace->problems), ElementsAre(HasSubstr("trace.jsonl:2:")));
}

TEST(DescriptorOperand, PicksOneOfSeveralByNumberOrName)
{
    const std::string model = samplePath("classifier.om").utf8();
    EXPECT_EQ(
        ok(caches::readDescriptor(model + "#bias", {})), described("Add(f16[1..64,48], f16[48]) -> (f16[1..64,48])"));
    EXPECT_EQ(ok(caches::readDescriptor(model + "#0", {})).opType, "Cast");
    EXPECT_THAT(errorOf(caches::readDescriptor(model, {})), HasSubstr("holds 6 descriptors"));
    EXPECT_THAT(errorOf(caches::readDescriptor("absent.json", {})), HasSubstr("no such file"));
}

} // namespace
} // namespace ks::test
