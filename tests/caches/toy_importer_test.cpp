#include "core/caches/explain/entries.h"
#include "core/caches/fixes/fix_text.h"
#include "core/documents/document_kind.h"
#include "tests/support/traces.h"

namespace ks::test {
namespace {

TEST(ToyImporter, OpensAsATraceIsFoundInAFolderAndIsExplained)
{
    const Scratch scratch;
    const Path log = scratch.write("logs/run.txt",
        "loading\ntoyjit: miss A(f16[1])\ntoyjit: hit A(f16[1])\ntoyjit: miss B(f16[1])\ntoyjit: miss A(f16[1])\n");
    EXPECT_EQ(ok(documents::documentKindOf(log)), documents::DocumentKind::Trace);
    EXPECT_EQ(ok(caches::listEntries({{log}}, Task())).events.size(), 4U);

    const caches::ExplainResult result = ok(caches::explain({.traces = {scratch / "logs"}}, Task()));
    EXPECT_EQ(caches::report(result).headline.english(), "Recorded: 4 requests, 25.0% hit, 3 misses");
    EXPECT_EQ(caches::fixText(*result.explanation, result.explanation->fixes.at(0)).english(),
        "Raise the capacity to 2 (TOYJIT_CACHE_SIZE)");

    const Path quiet = scratch.write("quiet.txt", "toyjit: started\n");
    EXPECT_THAT(errorOf(caches::explain({.traces = {quiet}}, Task())), HasSubstr("TOYJIT_LOG=2"));
}

} // namespace
} // namespace ks::test
