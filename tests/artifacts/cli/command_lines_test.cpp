#include "core/artifacts/diff/diff.h"
#include "core/artifacts/extract.h"
#include "core/artifacts/payload/payload.h"
#include "core/artifacts/payload/payload_bytes.h"
#include "core/artifacts/store/store_format.h"
#include "core/artifacts/store/store_jobs.h"
#include "core/artifacts/verify.h"
#include "resources/makers/artifact_maker.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

class ArtifactCommandLines : public testing::Test {
protected:
    template <class Request>
    Finished run(const Request& request) const
    {
        Words words{"--json"};
        for (const std::string& word : artifacts::commandLine(request).words()) {
            words.emplace_back(word);
        }
        return cli(words, {}, scratch.path());
    }

    static std::string soStore(const std::vector<make::Item>& items)
    {
        return make::store(artifacts::StoreKind::Libraries, items);
    }

    Scratch scratch;
    Path store = scratch.write("store", soStore({{"-a", "first"}, {"b", "second"}}));
};

TEST_F(ArtifactCommandLines, InspectAndVerifyKeepTheirFormatHashAndLoader)
{
    const Path pack = scratch.writePack("k", R"({"magic": "NEW"})");
    EXPECT_EQ(run(artifacts::InspectRequest{.path = pack, .hash = true}).json()["artifacts"][0]["integrity"], "ok");
    EXPECT_EQ(run(artifacts::InspectRequest{.path = pack, .loader = artifacts::Loader::Ge}).status, 1);
    EXPECT_EQ(run(artifacts::VerifyRequest{.path = pack, .loader = artifacts::Loader::Ge}).status, 1);
    EXPECT_EQ(run(artifacts::VerifyRequest{.path = pack, .loader = artifacts::Loader::MindSpore}).status, 0);
    const artifacts::VerifyRequest forced{.path = store, .as = &artifacts::kernelStoreFormat()};
    EXPECT_EQ(run(forced).json()["artifacts"][0]["kind"], "kernel-store");
}

TEST_F(ArtifactCommandLines, DiffKeepsItsSidesAndItsFormat)
{
    const artifacts::DiffRequest request{scratch.write("cut", "ab"), store, &artifacts::soStoreFormat()};
    EXPECT_EQ(run(request).json()["added"].size(), 2U);
}

TEST_F(ArtifactCommandLines, APayloadsNameMayStartWithADash)
{
    EXPECT_EQ(run(artifacts::PayloadRequest{.file = store, .name = "-a"}).json()["text"], "first");
    EXPECT_EQ(run(artifacts::PayloadBytesRequest{.file = store, .name = "-a", .range = {1, 2}}).json()["hex"], "6972");
    const artifacts::ExtractRequest request{.file = store, .names = {"-a"}, .folder = "out"};
    EXPECT_EQ(run(request).json()["written"].size(), 1U);
}

TEST_F(ArtifactCommandLines, EachStoreJobWritesWhatItsRequestSays)
{
    const Path file = scratch.write("new", "N");
    const Path output = scratch / "out";
    const Path manifest = scratch.write("manifest.json", R"([{"file": "new"}])");
    run(artifacts::StoreBuildRequest{manifest, artifacts::StoreKind::Kernels, output});
    EXPECT_EQ(contentOf(output), make::store(artifacts::StoreKind::Kernels, {{"new", "N"}}));
    run(artifacts::StoreAddRequest{.store = store, .files = {file}, .properties = {"c", "v", 2}, .output = output});
    EXPECT_EQ(contentOf(output),
        soStore({{"-a", "first"}, {"b", "second"}, {.name = "c", .payload = "N", .vendor = "v", .type = 2}}));
    run(artifacts::StoreReplaceRequest{.store = store, .name = "b", .file = file, .output = output});
    EXPECT_EQ(contentOf(output), soStore({{"-a", "first"}, {"b", "N"}}));
    run(artifacts::StoreRemoveRequest{.store = store, .names = {"#0"}, .output = output});
    EXPECT_EQ(contentOf(output), soStore({{"b", "second"}}));
}

} // namespace
} // namespace ks::test
