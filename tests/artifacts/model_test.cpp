#include "core/artifacts/artifact_json.h"
#include "core/artifacts/artifact_report.h"
#include "core/artifacts/diff/diff.h"
#include "core/artifacts/om/model.h"
#include "core/present/table_export.h"
#include "resources/makers/artifact_maker.h"
#include "resources/makers/elf_maker.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <elf.h>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

class Models : public testing::Test {
protected:
    Result<artifacts::Artifact> read(const std::string& bytes) const
    {
        return artifacts::readArtifact(scratch.write("m.om", bytes), {.hash = true}, {});
    }
    artifacts::ArtifactPtr made() const { return std::make_shared<artifacts::Artifact>(ok(read(make::model(recipe)))); }

    static std::string tableOf(const artifacts::ArtifactPtr& artifact, const std::string& name)
    {
        const present::Report report = artifacts::artifactReport(artifact);
        const present::Table& table = *std::ranges::find(report.tables, name, &present::Table::name);
        return present::toTabbed(table, present::orderRows(table, {}));
    }

    Scratch scratch;
    make::ModelRecipe recipe{"net", {{"soc_version", "Ascend310"}, {"atc_version", "7.1"}, {"host_env_cpu", "aarch64"}},
        {{"in", described("Data(f32[4])")},
            {"add", described("Add(f16[1..8,16]:NC1HWC0 from [4,3]:NCHW) -> (f16[4])"), "ADD"},
            {"relu", described("Relu(f16[4])"), "RELU"}}};
};

TEST_F(Models, EveryGenerationGivesTheSameOperatorsKernelsAndLaunches)
{
    for (const auto& [generation, dictionary] : {std::pair('A', false), std::pair('B', false), std::pair('C', true)}) {
        recipe.generation = generation;
        recipe.dictionary = dictionary;
        const artifacts::ArtifactPtr artifact = made();
        EXPECT_THAT(messagesOf(artifact->problems), IsEmpty());
        const auto entries = artifacts::entriesOf(*artifact);
        ASSERT_EQ(entries.size(), 2U);
        EXPECT_EQ(entries[0].descriptor, recipe.ops[1].descriptor);
        EXPECT_EQ(
            artifacts::artifactReport(artifact).headline.english(), "Model for Ascend310: 3 operators, 2 kernels");
        EXPECT_EQ(tableOf(artifact, "launches"),
            "0\tKERNEL\tadd\tAdd\t0\t8\tte_add__kernel0\n1\tKERNEL\trelu\tRelu\t0\t8\tte_relu__kernel0");
    }
}

TEST_F(Models, AKernelThatDiffersFromItsRecordedDigestIsNamed)
{
    std::string bytes = make::model(recipe);
    bytes[bytes.find("RELU")] = 'X';
    const artifacts::Artifact artifact = ok(read(bytes));
    EXPECT_THAT(messagesOf(artifact.problems), ElementsAre(HasSubstr("the kernel te_relu__kernel0 has the SHA-256")));
    const text::JsonOut kernels = artifacts::toJson(artifact)["kernels"];
    EXPECT_EQ(kernels[0]["integrity"].dump() + kernels[1]["integrity"].dump(), R"("ok""mismatch")");
}

TEST_F(Models, ALibraryForTheWrongCpuIsFlagged)
{
    recipe.libraries = {{"right.so", make::elf({"f", EM_AARCH64})}, {"wrong.so", make::elf({"f", EM_X86_64})}};
    const artifacts::ArtifactPtr artifact = made();
    EXPECT_THAT(messagesOf(artifact->problems),
        ElementsAre(HasSubstr("wrong.so is built for x86-64, but the model's host CPU is aarch64")));
    EXPECT_THAT(
        tableOf(artifact, "libraries"), AllOf(HasSubstr("\tAArch64\t"), HasSubstr("x86-64, but the host is aarch64")));
}

TEST_F(Models, AnUnknownPartitionIsShownAsBytesAndTheRestIsDecoded)
{
    recipe.otherPartitions = {{99, "mystery"}};
    const artifacts::ArtifactPtr artifact = made();
    EXPECT_FALSE(artifact->damaged());
    EXPECT_THAT(tableOf(artifact, "partitions"), HasSubstr("99\tunknown"));
    EXPECT_EQ(artifacts::entriesOf(*artifact).size(), 2U);
}

TEST_F(Models, AnotherFormatIsNamedAndNotCalledCorrupt)
{
    EXPECT_THAT(errorOf(read("PICO and more")), HasSubstr("PICO model"));
    EXPECT_THAT(errorOf(read("PK\x03\x04 and more")), HasSubstr("the archive is cut short or damaged"));
}

TEST_F(Models, NestedModelsAreEnteredDownToTheLimit)
{
    const auto nested = [&](int depth) {
        std::string bytes = make::model(recipe);
        for (; depth > 0; --depth) {
            bytes = make::model({.otherPartitions = {{24, bytes}}});
        }
        return ok(read(bytes));
    };
    EXPECT_EQ(artifacts::entriesOf(nested(artifacts::om::maxModelNesting)).size(), 2U);
    EXPECT_EQ(artifacts::payloadsOf(nested(1)).at(1).item.name, "te_relu__kernel0");
    EXPECT_THAT(messagesOf(nested(artifacts::om::maxModelNesting + 1).problems),
        ElementsAre(HasSubstr("nested deeper than the limit")));
}

TEST_F(Models, NoCutIsCalledSound)
{
    const std::string bytes = make::model(recipe);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        const auto artifact = read(bytes.substr(0, size));
        EXPECT_TRUE(!artifact || artifact->damaged()) << size;
    }
    EXPECT_EQ(artifacts::entriesOf(ok(read(bytes.substr(0, bytes.size() - 3)))).size(), 2U);
}

TEST_F(Models, WhateverIsReadOfADamagedModelCanBeShown)
{
    recipe.libraries = {{"a.so", "library"}};
    const std::string bytes = make::model(recipe);
    EXPECT_TRUE(rc::check([&] {
        const std::string altered = damaged(bytes);
        const auto read = this->read(altered);
        RC_PRE(read.has_value());
        const auto artifact = std::make_shared<const artifacts::Artifact>(*read);
        for (const present::Table& table : artifacts::artifactReport(artifact).tables) {
            RC_ASSERT(
                !present::toCsv(table, present::orderRows(table, {})).empty() && !present::factsOf(table, 0).empty());
        }
        for (const artifacts::ByteField& field : artifact->content->fieldsIn({0, altered.size()})) {
            RC_ASSERT(field.range.offset < altered.size());
        }
        RC_ASSERT(!text::oneLine(artifacts::toJson(*artifact)).empty()
            && artifact->content->metadata().size() <= altered.size());
    }));
}

TEST_F(Models, TheTargetLeadsTheSummaryAndTheDiff)
{
    const Path before = scratch.write("before.om", make::model(recipe));
    EXPECT_EQ(artifacts::artifactReport(made()).facts.at(0).value.text, "Ascend310");
    recipe.attributes = {{"soc_version", "Ascend910B"}, {"atc_version", "7.6"}, {"host_env_cpu", "x86_64"}};
    recipe.ops[2] = {"relu", described("Relu(f16[8])"), "NEW"};
    recipe.libraries = {{"a.so", "library", "v"}};
    const auto diff = std::make_shared<const artifacts::DiffResult>(
        ok(artifacts::diff({before, scratch.write("after.om", make::model(recipe))}, {})));

    std::vector<std::string> names;
    std::ranges::transform(diff->changes, std::back_inserter(names), &artifacts::Change::name);
    EXPECT_THAT(names, ElementsAre("target", "a.so", "te_relu__kernel0", "relu"));
    EXPECT_EQ(diff->changes.back().descriptors.value().second, described("Relu(f16[8])"));
    std::vector<std::string> lead;
    for (const present::Fact& fact : artifacts::report(diff).facts) {
        lead.push_back(fact.value.text);
    }
    EXPECT_THAT(lead, ElementsAre("Ascend310 → Ascend910B", "7.1 → 7.6", "aarch64 → x86_64", "a.so"));
}

TEST_F(Models, AnAttributeOutsideTheDescriptorIsAChange)
{
    recipe.ops[2].descriptor.attributes["negative_slope"] = {std::string("0.2")};
    const Path before = scratch.write("before.om", make::model(recipe));
    recipe.ops[2].descriptor.attributes["negative_slope"] = {std::string("0.9")};
    const artifacts::DiffResult diff =
        ok(artifacts::diff({before, scratch.write("after.om", make::model(recipe))}, {}));
    const artifacts::FieldChange& field = diff.changes.at(0).fields.at(0);
    EXPECT_EQ(std::tuple(field.field, field.before, field.after), std::tuple("attribute negative_slope", "0.2", "0.9"));
}

TEST_F(Models, AnEmptyOneInAFolderIsDamage)
{
    scratch.write("camera.om", "PICO");
    EXPECT_FALSE(ok(artifacts::takeInventory(scratch.path(), {}, {})).damaged());
    scratch.write("interrupted.om", "");
    EXPECT_TRUE(ok(artifacts::takeInventory(scratch.path(), {}, {})).damaged());
}

TEST_F(Models, OtherWeightsAloneAreAChange)
{
    recipe.otherPartitions = {{1, "1234"}};
    const Path before = scratch.write("before.om", make::model(recipe));
    recipe.otherPartitions = {{1, "4321"}};
    const artifacts::DiffResult diff =
        ok(artifacts::diff({before, scratch.write("after.om", make::model(recipe))}, {}));
    ASSERT_EQ(diff.changes.size(), 1U);
    EXPECT_EQ(diff.changes[0].name, "WEIGHTS_DATA");
}

} // namespace
} // namespace ks::test
