#include "core/cache/ge_match.h"
#include "core/formats/inventory.h"
#include "core/formats/payload.h"
#include "core/formats/store_editing.h"
#include "core/platform/json_lines.h"
#include "core/report/artifact_json.h"
#include "core/report/comparison_report.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

Json jsonOf(const Artifact& artifact)
{
    return Json::parse(oneLine(toJson(artifact)));
}

/// Every key of `want` is in `got` with the same value, in lists too.
void expectWithin(const Json& got, const Json& want, const std::string& where)
{
    if (!want.is_structured() || (want.is_array() && got.size() != want.size())) {
        EXPECT_EQ(got, want) << where;
        return;
    }
    for (const auto& item : want.items()) {
        expectWithin(want.is_array() ? got.at(std::stoul(item.key())) : got.at(item.key()), item.value(),
            where + "/" + item.key());
    }
}

void expectModels(const Path& folder, const Json& expected)
{
    for (const auto& item : expected.items()) {
        const auto artifact = readArtifact(folder / item.key(), {.hash = true}, {});
        Json want = item.value();
        if (want.contains("error")) {
            EXPECT_TRUE(!artifact || artifact->damaged()) << item.key();
            continue;
        }
        EXPECT_FALSE(ok(artifact).damaged()) << item.key();
        want.erase("sample_ops");
        want.erase("note");
        expectWithin(jsonOf(*artifact), want, item.key());
    }
}

TEST(Corpus, RealPacks)
{
    SKIP_WITHOUT_SHARED()
    const Inventory inventory = ok(takeInventory(sharedPath("corpus/packs"), {.hash = true}, {}));
    const Json expected = ok(readJsonFile(sharedPath("corpus/packs/expected.json")));
    std::size_t packs = 0;
    for (const ArtifactPtr& artifact : inventory.artifacts) {
        if (artifact->as<Pack>()) {
            expectWithin(jsonOf(*artifact), expected.at(inventory.nameOf(*artifact)), artifact->path());
            ++packs;
        }
        for (const PayloadRef& each : payloadsOf(*artifact)) {
            EXPECT_THAT(messagesOf(ok(readPayload("", each.slice)).problems), IsEmpty());
        }
    }
    EXPECT_EQ(packs, expected.size());
}

TEST(Corpus, RealAndSyntheticModels)
{
    SKIP_WITHOUT_SHARED()
    expectModels(sharedPath("corpus/om"), ok(readJsonFile(sharedPath("corpus/om/expected.json"))));
    expectModels(
        sharedPath("vectors/so-store"), ok(readJsonFile(sharedPath("vectors/so-store/expected.json")))["models"]);
}

TEST(Corpus, UpstreamsStores)
{
    SKIP_WITHOUT_SHARED()
    const Scratch scratch;
    const Json expected = ok(readJsonFile(sharedPath("vectors/so-store/expected.json")));
    for (const auto& [group, kind] :
        {std::pair("so_stores", ArtifactKind::SoStore), std::pair("kernel_stores", ArtifactKind::KernelStore)}) {
        for (const auto& item : expected.at(group).items()) {
            const Artifact artifact = ok(readArtifact(sharedPath("vectors/so-store") / item.key(), {true, kind}, {}));
            EXPECT_EQ(!artifact.damaged(), item.value()["well_formed"]) << item.key();
            EXPECT_EQ(artifact.as<Store>()->upstreamAccepts, item.value()["upstream_accepts"]) << item.key();
            if (!artifact.damaged()) {
                ok(saveStore(ok(editableDraft(artifact)), scratch / "copy", {}));
                EXPECT_EQ(contentOf(scratch / "copy"), contentOf(artifact.path())) << item.key();
            }
        }
    }
}

TEST(Corpus, UpstreamsVerdicts)
{
    SKIP_WITHOUT_SHARED()
    const Path path = sharedPath("vectors/cache-match.jsonl");
    const auto pairs = ok(readPairFile(path, {}));
    ASSERT_FALSE(pairs.empty());
    ok(readJsonRecords(path, {}, [&](const Result<JsonField>& record, std::uint64_t line) {
        const JsonOut got = comparisonJson(pairs.at(line - 1).entry, pairs.at(line - 1).request, RuleSet::Ge);
        for (const char* key : {"match", "equal", "first_failure"}) {
            EXPECT_EQ(got[key].dump(), record->json()[key].dump()) << "line " << line;
        }
        return Result<>();
    }));
}

} // namespace
} // namespace ks::test
