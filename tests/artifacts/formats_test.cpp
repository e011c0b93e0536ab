#include "core/artifacts/artifact_json.h"
#include "core/artifacts/diff/diff.h"
#include "core/artifacts/extract.h"
#include "core/artifacts/inspect.h"
#include "core/os/sha256.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

/// A file that is its own single kernel.
class BlobContent final : public artifacts::ContentOf<os::FileSlice> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data().path; }
    std::uint64_t size() const override { return data().range.size; }
    const os::FileSlice* bytes() const override { return &data(); }
    present::Cell summary() const override { return "one blob"; }
    present::Facts facts() const override { return {}; }
    present::Report report() const override { return {Text::of("A blob")}; }
    void addJson(text::JsonOut& json) const override { json["size"] = size(); }
    std::vector<descriptor::Entry> entries() const override { return {{described("Blob(f16[4])")}}; }

    std::vector<artifacts::PayloadRef> payloads() const override
    {
        return {artifacts::PayloadRef{.item = {.name = "blob"}, .slice = data()}};
    }

    Result<std::vector<artifacts::DiffItem>> diffItems(const std::string& /*name*/, const Task& task) const override
    {
        KS_TRY(digest, os::sha256OfFile(path(), task));
        return std::vector{artifacts::DiffItem{.name = "blob", .fields = {{"sha256", digest}}}};
    }
};

class BlobFormat final : public artifacts::ArtifactFormat {
public:
    std::string_view name() const override { return "blob"; }
    Text title() const override { return Text::of("Blob"); }

    bool recognises(const artifacts::FileHead& head) const override
    {
        return head.bytes.starts_with("BLOB") || head.bytes.starts_with(R"({"blob")");
    }

    Result<artifacts::Artifact> read(const os::File& file, bool /*hash*/, const Task& /*task*/) const override
    {
        return artifacts::Artifact{.format = this, .content = std::make_shared<BlobContent>(file.whole())};
    }
};

class NewFormat : public testing::Test {
protected:
    Scratch scratch;
    BlobFormat blob;
    Path first = scratch.write("first", "BLOB 1");
};

TEST_F(NewFormat, IsRecognisedWhenNamedAndInAFolderOnceItIsListed)
{
    scratch.write("second.json", R"({"blob": 2})");
    scratch.writePack("k");
    EXPECT_FALSE(artifacts::readArtifact(first, {}, {}));
    EXPECT_EQ(ok(artifacts::takeInventory(scratch.path(), {}, {})).artifacts.size(), 1U);

    std::vector formats(artifacts::artifactFormats().begin(), artifacts::artifactFormats().end());
    formats.push_back(&blob);
    const text::JsonOut json = artifacts::toJson(ok(artifacts::readArtifact(first, {.formats = formats}, {})));
    EXPECT_EQ(json["kind"].dump() + json["size"].dump(), R"("blob"6)");
    const present::Report report = artifacts::report(artifacts::InspectResult{std::make_shared<artifacts::Inventory>(
        ok(artifacts::takeInventory(scratch.path(), {.formats = formats}, {})))});
    EXPECT_THAT(report.headline.english(), StartsWith("1 pack, 2 models or stores"));
    EXPECT_EQ(report.tables.back().name, "entries");
    EXPECT_EQ(report.tables.back().rows, 2U);
}

TEST_F(NewFormat, IsInspectedComparedAndExtractedByJobsThatDoNotKnowIt)
{
    EXPECT_EQ(artifacts::report(ok(artifacts::inspect({.path = first, .as = &blob}, {}))).headline.english(), "A blob");
    const artifacts::DiffResult diff = ok(artifacts::diff({first, scratch.write("second", "BLOB 2"), &blob}, {}));
    EXPECT_EQ(diff.changes.at(0).fields.at(0).after, os::sha256("BLOB 2"));
    ok(artifacts::extract({.file = first, .folder = scratch / "out", .as = &blob}, {}));
    EXPECT_EQ(contentOf(scratch / "out/blob"), "BLOB 1");
}

TEST(Formats, EachHasANameOfItsOwnAndTheReleasedOnesStay)
{
    for (const artifacts::ArtifactFormat* format : artifacts::artifactFormats()) {
        EXPECT_EQ(artifacts::formatNamed(format->name()), format);
    }
    for (const char* released : {"pack", "so-store", "kernel-store", "OM"}) {
        EXPECT_NE(artifacts::formatNamed(released), nullptr) << released;
    }
}

} // namespace
} // namespace ks::test
