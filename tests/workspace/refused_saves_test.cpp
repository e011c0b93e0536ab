#include "core/artifacts/store/store_writer.h"
#include "core/caches/explain/explain.h"
#include "core/workspace/workspace.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(RefusedSaves, ANewerWorkspaceStays)
{
    const Scratch scratch;
    const std::string newer = R"({"version": 3, "kind": "workspace", "more": 1})";
    const Path path = scratch.write("w.kernelscope", newer);
    EXPECT_THAT(errorOf(workspace::saveWorkspace({}, path)), HasSubstr("3 needs a newer Kernelscope"));
    EXPECT_EQ(contentOf(path), newer);
}

TEST(RefusedSaves, AStoreWithMoreItemsThanCanBeReadIsNotWritten)
{
    const Scratch scratch;
    artifacts::StoreDraft draft;
    draft.items.resize(artifacts::maxStoreItems + 1);
    EXPECT_EQ(errorOf(artifacts::saveStore(draft, scratch / "store", {})), "a store is limited to 1000000 items");
}

TEST(RefusedSaves, TheBaselineIsAnInputToo)
{
    const Scratch scratch;
    const std::string line = R"({"op_type": "Abs", "tensors": [{"dtype": "f16", "shape": [1]}]})";
    const Path baseline = scratch.write("old.jsonl", line);
    const caches::ReplayResult result =
        ok(caches::explainByReplay({.traces = {scratch.write("new.jsonl", line)}, .baseline = baseline}, Task()));
    EXPECT_THAT(errorOf(caches::refuseToOverwrite(result.loaded, baseline)), HasSubstr("is one of the inputs"));
    EXPECT_TRUE(caches::refuseToOverwrite(result.loaded, scratch / "other.jsonl"));
}

} // namespace
} // namespace ks::test
