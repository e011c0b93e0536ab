#include "tests/support/window/window_fixture.h"
namespace ks::test {
TEST_F(Window, ToyPageOpensAndIsSaved)
{
    open(scratch.write("a.notes", "hello"));
    EXPECT_EQ(headline(), "hello");
    chooseWhenAsked(scratch / "w.kernelscope");
    menu("saveWorkspace");
    EXPECT_THAT(contentOf(scratch / "w.kernelscope"), HasSubstr(R"("type": "notes")"));
    menu("newWorkspace");
    open(scratch / "w.kernelscope");
    EXPECT_EQ(headline(), "hello");
}
} // namespace ks::test
