#include "core/artifacts/extract.h"
#include "core/artifacts/payload/payload.h"
#include "core/artifacts/store/store_editing.h"
#include "core/artifacts/store/store_format.h"
#include "core/os/sha256.h"
#include "resources/makers/artifact_maker.h"
#include "resources/makers/elf_maker.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <elf.h>

namespace ks::test {
namespace {

class Stores : public testing::Test {
protected:
    artifacts::Artifact read(
        const std::string& bytes, const artifacts::ArtifactFormat* as = &artifacts::soStoreFormat()) const
    {
        return ok(artifacts::readArtifact(scratch.write("store", bytes), {.hash = true, .as = as}, {}));
    }

    Scratch scratch;
    std::string two = make::store(artifacts::StoreKind::Libraries,
        {{.name = "a.so", .payload = "AAAA", .vendor = "v"},
            {.name = "b.so", .payload = "BB", .vendor = "w", .type = 2}});
};

TEST_F(Stores, TheWriterGivesUpstreamsLayout)
{
    const artifacts::StoreDraft draft{artifacts::StoreKind::Libraries,
        {{"a", "v", 2, ok(artifacts::draftItem(scratch.write("payload", "P"))).payload}}};
    ok(artifacts::saveStore(draft, scratch / "out", {}));
    EXPECT_EQ(toHex(contentOf(scratch / "out")), "01000000fd6e775d010002000100000001000000617650");
}

TEST_F(Stores, AnyStoreReadsBackAndIsWrittenAgainByteForByte)
{
    EXPECT_TRUE(rc::check([&] {
        std::vector<make::Item> items(between<std::size_t>(0, 4));
        for (make::Item& item : items) {
            item = {*rc::gen::string<std::string>(), *rc::gen::nonEmpty<std::string>(), *rc::gen::string<std::string>(),
                *rc::gen::arbitrary<std::uint16_t>()};
        }
        const std::string bytes = make::store(artifacts::StoreKind::Libraries, items);
        const artifacts::Artifact artifact = read(bytes);
        RC_ASSERT(std::ranges::equal(
            artifact.as<artifacts::Store>()->items, items, [](const artifacts::StoreItem& got, const make::Item& want) {
                return got.name == want.name && got.vendor == want.vendor && got.type == want.type
                    && got.sha256 == os::sha256(want.payload);
            }));
        ok(artifacts::saveStore(ok(artifacts::editableDraft(artifact)), scratch / "copy", {}));
        RC_ASSERT(contentOf(scratch / "copy") == bytes);
    }));
}

TEST_F(Stores, EveryCutIsDamageAndKeepsTheWholeItemsBeforeIt)
{
    for (std::size_t size = 0; size < two.size(); ++size) {
        const artifacts::Artifact artifact = read(two.substr(0, size));
        EXPECT_TRUE(artifact.damaged()) << size;
        EXPECT_EQ(artifact.as<artifacts::Store>()->items.size(), size >= 29 ? 1U : 0U) << size;
    }
    EXPECT_THAT(messagesOf(read(two.substr(0, 48)).problems).at(0), HasSubstr("store, byte 29: item 1 needs 23 bytes"));
}

TEST_F(Stores, DamagedAndRefusedByUpstreamAreSeparateAnswers)
{
    const artifacts::Artifact junk = read(two + "junk");
    EXPECT_TRUE(junk.damaged() && junk.as<artifacts::Store>()->upstreamAccepts);
    two[0] = 9;
    EXPECT_FALSE(read(two).as<artifacts::Store>()->upstreamAccepts);
    EXPECT_THAT(errorOf(artifacts::editableDraft(read(two))), HasSubstr("damaged store cannot be edited"));
}

TEST_F(Stores, AnAddedLibraryJoinsItsTypeAndTheOriginalIsNeverWritten)
{
    artifacts::StoreDraft draft = ok(artifacts::editableDraft(read(two)));
    artifacts::DraftItem item = ok(artifacts::draftItem(scratch.write("c.so", "C")));
    item.type = 1;
    artifacts::addItem(draft, item);
    ok(artifacts::saveStore(draft, scratch / "out", {}));
    EXPECT_EQ(contentOf(scratch / "out"),
        make::store(artifacts::StoreKind::Libraries,
            {{.name = "a.so", .payload = "AAAA", .vendor = "v"}, {.name = "c.so", .payload = "C", .type = 1},
                {.name = "b.so", .payload = "BB", .vendor = "w", .type = 2}}));
    if (!onWindows) {
        std::filesystem::create_symlink(toNative(scratch / "store"), toNative(scratch / "link"));
    }
    EXPECT_THAT(
        errorOf(artifacts::saveStore(draft, scratch / (onWindows ? "STORE" : "link"), {})), HasSubstr("never changed"));
    EXPECT_EQ(contentOf(scratch / "store"), two);
}

TEST_F(Stores, ANameThatFitsTwoItemsIsRefused)
{
    const artifacts::StoreDraft draft = ok(artifacts::editableDraft(
        read(make::store(artifacts::StoreKind::Libraries, {{"a.so", "1", "v"}, {"a.so", "2", "w"}}))));
    EXPECT_THAT(errorOf(artifacts::findOneItem(draft, "a.so")), HasSubstr("#0 v/a.so, #1 w/a.so"));
    EXPECT_EQ(ok(artifacts::findOneItem(draft, "w/a.so")), 1U);
}

TEST_F(Stores, ExtractionStaysInItsFolderAndOverwritesNothing)
{
    scratch.write("out/a", "mine");
    const artifacts::Artifact artifact = read(make::store(
        artifacts::StoreKind::Libraries, {{"../up", "1"}, {"a", "2"}, {"a", "3"}, {"", "4"}, {"/abs", "5"}}));
    std::string contents;
    const artifacts::ExtractResult result =
        ok(artifacts::extract({.file = artifact.path(), .folder = scratch / "out"}, {}));
    for (const Path& path : result.written) {
        EXPECT_EQ(path.parent(), scratch / "out");
        contents += contentOf(path);
    }
    EXPECT_EQ(contents + contentOf(scratch / "out/a"), "12345mine");
}

TEST_F(Stores, TheFieldsOfAHeadAreNamed)
{
    std::vector<std::string> names;
    for (const artifacts::ByteField& field : read(two).content->fieldsIn({27, 8})) {
        names.push_back(std::to_string(field.range.offset) + " " + field.name.english());
    }
    EXPECT_THAT(names, ElementsAre("25 payload of a.so", "29 item magic", "33 name length"));
}

TEST_F(Stores, APayloadShowsItsElfTablesOrItsText)
{
    const auto payloads = artifacts::payloadsOf(
        read(make::store(artifacts::StoreKind::Kernels, {{"k", make::elf({"k__kernel0"})}, {"p", ".version 7.0\n"}}),
            &artifacts::kernelStoreFormat()));
    const artifacts::ElfFile elf = ok(artifacts::readPayload("k", payloads.at(0).slice)).elf.value();
    EXPECT_EQ(artifacts::machineName(elf.machine), "Ascend");
    EXPECT_EQ(std::pair(elf.symbols.back().name, elf.symbols.back().section),
        (std::pair<std::string, std::string>("k__kernel0", ".text")));
    EXPECT_THAT(elf.compilerStamps, ElementsAre(HasSubstr("Kernelscope sample")));
    EXPECT_EQ(std::tuple(
                  elf.ascendRecords.at(0).function, elf.ascendRecords.at(0).type, toHex(elf.ascendRecords.at(0).value)),
        std::tuple("k__kernel0", 1, "03000000"));
    EXPECT_EQ(ok(artifacts::readPayload("p", payloads.at(1).slice)).text, ".version 7.0\n");
}

TEST_F(Stores, APayloadLiesInItsFileAndAnElfSectionOutsideItIsAnError)
{
    const std::string bytes = make::store(artifacts::StoreKind::Libraries,
        {{"a", make::elf({"f", EM_X86_64, 8})}, {"b", make::elf({"g", artifacts::ascendMachine, 8})}});
    EXPECT_TRUE(rc::check([&] {
        const std::string altered = damaged(bytes);
        for (const artifacts::PayloadRef& each : artifacts::payloadsOf(read(altered))) {
            RC_ASSERT(each.slice.range.end() <= altered.size());
            const artifacts::Payload payload = ok(artifacts::readPayload("", each.slice));
            const std::uint64_t size = each.slice.range.size;
            const artifacts::ElfFile elf = payload.elf.value_or(artifacts::ElfFile());
            for (const artifacts::ElfSection& section : elf.sections) {
                const bool hasBytes = section.type != SHT_NOBITS && section.range.size > 0;
                const bool inside = section.range.offset <= size && section.range.size <= size - section.range.offset;
                RC_ASSERT((!hasBytes || inside || hasErrors(payload.problems)));
            }
        }
    }));
}

} // namespace
} // namespace ks::test
