#include "core/documents/document_kind.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(DocumentKind, ComesFromTheContentNotTheName)
{
    using enum documents::DocumentKind;
    const Scratch scratch;
    for (const auto& [path, kind] :
        {std::pair(samplePath("classifier.om"), Artifact), std::pair(samplePath("miss.json"), DescriptorPairs),
            std::pair(frozenPath("launch-1.json"), Launch), std::pair(frozenPath("profile-1.json"), Profile),
            std::pair(frozenPath("workspace-1.kernelscope"), Workspace),
            std::pair(frozenPath("tuning-1.json"), documents::DocumentKind::Tuning),
            std::pair(frozenPath("scale.cl"), KernelSource), std::pair(frozenPath("manifest-1.json"), StoreManifest)}) {
        EXPECT_EQ(ok(documents::documentKindOf(scratch.write("unnamed", contentOf(path)))), kind) << path;
    }
    EXPECT_THAT(errorOf(documents::documentKindOf(scratch.write("notes", "hello"))),
        HasSubstr("notes: this is not a kernel pack"));
}

} // namespace
} // namespace ks::test
