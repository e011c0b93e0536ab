#include "core/kernels/sources/source_tree.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(SourceSearch, PassesOverHiddenCopiesAsTheTreeDoes)
{
    const Scratch scratch;
    const Path first = scratch.write("z/first.cl", "kernel void a() {}\nkernel void c() {}");
    const Path second = scratch.write("second.cl", "#if X\nkernel void b() {}\n#else\nkernel void b() {}\n#endif");
    scratch.write(".ipynb_checkpoints/second.cl", "kernel void b() {}");
    EXPECT_THAT(ok(kernels::findSourcesOf({"a", "b", "c", "a"}, scratch.path(), {})), ElementsAre(first, second));

    scratch.write("copy.cl", "kernel void b() {}");
    EXPECT_THAT(errorOf(kernels::findSourcesOf({"a", "b"}, scratch.path(), {})),
        HasSubstr("several files define the kernel b"));
    EXPECT_THAT(errorOf(kernels::findSourcesOf({"d"}, scratch.path(), {})), HasSubstr("spells out the kernel d"));
}

} // namespace
} // namespace ks::test
