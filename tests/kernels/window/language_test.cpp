#include "app/gui/document_tabs.h"
#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/kernels/language/language_server.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/kernels/kernel_tools.h"

#include <QToolTip>

namespace ks::test {
namespace {

class Clangd : public Kernel {
protected:
    /// A clangd that runs these shell commands first.
    void useClangd(const std::string& first) const
    {
        const Path script =
            scratch.write("clangd", "#!/bin/sh\ncd \"$(dirname \"$0\")\"\necho >>starts\n" + first + "\n");
        std::filesystem::permissions(toNative(script), std::filesystem::perms::owner_all);
        window().tabs().kernelTools().language.setProgram(script.utf8());
    }

    int cursorLine() const { return editor().currentLine() + 1; }
};

TEST_F(Clangd, AfterItsFirstDeathItGreysBranchesFindsErrorsAndLeadsToDefinitions)
{
    const auto real = kernels::findClangd("");
    if (!real) {
        GTEST_SKIP() << "clangd is not installed";
    }
    useClangd("[ -e died ] || { touch died; exit 1; }\nexec " + real->utf8() + " \"$@\"");
    scratch.write("k.cl",
        "int seven(int unused) { return 7; }\nkernel void k(global int* out) {\n#if FAST\n*out = "
        "seven(1);\n#else\n*out = 8;\n#endif\n}\n");
    open(scratch.write("k.json",
        "{\"source\": \"k.cl\", \"kernel\": \"k\", \"global\": [1],\n\"defines\": {\"FAST\": 1},\n"
        R"("args": [{"name": "out", "buffer": "i32", "count": 1}]})"));
    EXPECT_EQ(cursorLine(), 2);
    until([&] { return editor().isInactive(6); });
    EXPECT_FALSE(editor().isInactive(4));
    until([&] { return page().findChild<QComboBox*>("outline")->count() == 2; });

    editor().goTo(4, 9);
    menu("describeName");
    until([] { return QToolTip::text().contains("int seven(int unused)"); });
    menu("goToDefinition");
    until([&] { return cursorLine() == 1; });

    editor().goTo(4, 17);
    QTest::keyClicks(&editor(), "*out = sev");
    until([&] { return annotationAt(3).contains("(clangd)"); });
    menu("completeName");
    until([&] { return editor().isListActive(); });
    QTest::keyClick(&editor(), Qt::Key_Tab);
    EXPECT_EQ(editor().text(3), "*out = seven(1);*out = seven\n");
    QTest::keyClicks(&editor(), "( ");
    until([&] { return editor().isCallTipActive(); });

    editor().goTo(3, 6);
    menu("goToDefinition");
    until([&] { return editor().text(editor().currentLine()).contains("\"defines\""); });
}

TEST_F(Clangd, OneThatKeepsDyingIsDoneWithout)
{
    useClangd("exit 1");
    openKernel("out[0] = 7;");
    until([&] { return contains(banner(), "does without it"); });
    EXPECT_EQ(contentOf(scratch / "starts").size(), 4U);
    retype("7", "nothing");
    EXPECT_THAT(annotationAt(2).toStdString(), AllOf(HasSubstr("nothing"), Not(HasSubstr("clangd"))));
}

} // namespace
} // namespace ks::test
