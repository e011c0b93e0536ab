#include "core/artifacts/artifact_json.h"
#include "core/artifacts/inventory.h"
#include "core/artifacts/payload/payload.h"
#include "core/artifacts/store/store_editing.h"
#include "core/artifacts/store/store_format.h"
#include "core/caches/match/compare_pairs.h"
#include "core/caches/match/ge_match.h"
#include "core/text/json_lines.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

text::Json jsonOf(const artifacts::Artifact& artifact)
{
    return text::Json::parse(text::oneLine(artifacts::toJson(artifact)));
}

/// Every key of `want` is in `got` with the same value, in lists too.
void expectWithin(const text::Json& got, const text::Json& want, const std::string& where)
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

void expectModels(const Path& folder, const text::Json& expected)
{
    EXPECT_FALSE(expected.empty());
    for (const auto& item : expected.items()) {
        const auto artifact = artifacts::readArtifact(folder / item.key(), {.hash = true}, {});
        text::Json want = item.value();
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
    const artifacts::Inventory inventory = ok(artifacts::takeInventory(sharedPath("corpus/packs"), {.hash = true}, {}));
    const text::Json expected = ok(text::readJsonFile(sharedPath("corpus/packs/expected.json")));
    std::size_t packs = 0;
    for (const artifacts::ArtifactPtr& artifact : inventory.artifacts) {
        if (artifact->as<artifacts::Pack>()) {
            expectWithin(jsonOf(*artifact), expected.at(inventory.nameOf(*artifact)), artifact->path().utf8());
            ++packs;
        }
        for (const artifacts::PayloadRef& each : artifacts::payloadsOf(*artifact)) {
            EXPECT_THAT(messagesOf(ok(artifacts::readPayload("", each.slice)).problems), IsEmpty());
        }
    }
    EXPECT_EQ(packs, expected.size());
}

TEST(Corpus, RealModels)
{
    SKIP_WITHOUT_SHARED()
    expectModels(sharedPath("corpus/om"), ok(text::readJsonFile(sharedPath("corpus/om/expected.json"))));
}

TEST(Vectors, UpstreamsModels)
{
    expectModels(vectorPath("so-store"), ok(text::readJsonFile(vectorPath("so-store/expected.json")))["models"]);
}

TEST(Vectors, UpstreamsStores)
{
    const Scratch scratch;
    const text::Json expected = ok(text::readJsonFile(vectorPath("so-store/expected.json")));
    for (const auto& [group, kind] : {std::pair("so_stores", &artifacts::soStoreFormat()),
             std::pair("kernel_stores", &artifacts::kernelStoreFormat())}) {
        for (const auto& item : expected.at(group).items()) {
            const artifacts::Artifact artifact =
                ok(artifacts::readArtifact(vectorPath("so-store") / item.key(), {.hash = true, .as = kind}, {}));
            EXPECT_EQ(!artifact.damaged(), item.value()["well_formed"]) << item.key();
            EXPECT_EQ(artifact.as<artifacts::Store>()->upstreamAccepts, item.value()["upstream_accepts"]) << item.key();
            if (!artifact.damaged()) {
                ok(artifacts::saveStore(ok(artifacts::editableDraft(artifact)), scratch / "copy", {}));
                EXPECT_EQ(contentOf(scratch / "copy"), contentOf(artifact.path())) << item.key();
            }
        }
    }
}

TEST(Vectors, UpstreamsVerdicts)
{
    const Path path = vectorPath("cache-match.jsonl");
    const auto pairs = ok(caches::readPairFile(path, {}));
    ASSERT_FALSE(pairs.empty());
    ok(text::readJsonRecords(path, {}, [&](const Result<text::JsonField>& record, std::uint64_t line) {
        const text::JsonOut got = caches::toJson(
            caches::compareDescriptors(pairs.at(line - 1).entry, pairs.at(line - 1).request, caches::RuleSet::Ge));
        for (const char* key : {"match", "equal", "first_failure"}) {
            EXPECT_EQ(got[key].dump(), record->json()[key].dump()) << "line " << line;
        }
        return Result<>();
    }));
}

TEST(Corpus, RealModelsHaveTheirSummaries)
{
    SKIP_WITHOUT_SHARED();
    const text::Json expected = text::Json::parse(contentOf(sharedPath("corpus/insight/expected.json")));
    ASSERT_FALSE(expected["models"].empty());
    for (const auto& model : expected["models"].items()) {
        const auto artifact = artifacts::readArtifact(sharedPath("corpus/om") / model.key(), {}, {});
        expectWithin(jsonOf(ok(artifact))["summary"], model.value()["summary"], model.key());
    }
}

} // namespace
} // namespace ks::test
