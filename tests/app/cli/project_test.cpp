#include "core/text/qt_text.h"
#include "tests/support/support.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTranslator>

namespace ks::test {
namespace {

TEST(LayerRule, RefusesAnIncludeThatLeadsUpOrBringsQtToTheWorker)
{
    const Scratch scratch;
    const auto check = [&] { return runProgram(Path(KERNELSCOPE_SOURCE) / "tools/check_layers.sh", {scratch.path()}); };
    scratch.write("core/report/a.h", "#include \"core/cache/b.h\"\n#include <QString>\n");
    EXPECT_EQ(check().status, 0);
    scratch.write("core/cache/b.h", "#include \"core/report/a.h\"\n#include <CL/cl.h>\n");
    scratch.write("core/opencl/c.h", "#include <QString>\n");
    EXPECT_EQ(check().status, 1);
    EXPECT_THAT(check().err,
        AllOf(HasSubstr("b.h:1: includes core/report/a.h, but core/report is not below core/cache"),
            HasSubstr("only the worker uses OpenCL"), HasSubstr("core/opencl must stay free of Qt")));
}

TEST(Translation, WhatLupdateCollectsIsWhatTheProgramLooksUp)
{
    const Scratch scratch;
    const Path lupdate = KERNELSCOPE_LUPDATE;
    const Path catalogue = scratch / "kernelscope_de.ts";
    runProgram(lupdate, {"-I", ".", "app", "core", "widgets", "-ts", catalogue}, {}, KERNELSCOPE_SOURCE);
    QString text = text::toQString(contentOf(catalogue));
    EXPECT_FALSE(text.contains("<name>Text</name>"));
    EXPECT_FALSE(text.contains("<name>ks</name>"));
    text.replace(QRegularExpression(R"(<source>([^<]*)</source>\s*<translation type="unfinished">)"),
        R"(<source>\1</source><translation>«\1»)");
    scratch.write(catalogue, text.toStdString());
    runProgram(lupdate.parent() / "lrelease", {catalogue});

    QTranslator translator;
    ASSERT_TRUE(translator.load(text::toQString(scratch / "kernelscope_de.qm")));
    QCoreApplication::installTranslator(&translator);
    const Text message = located({"file"}, cancelled().value().message);
    EXPECT_EQ(text::translated(message), "file: «Cancelled.»");
    EXPECT_EQ(message.english(), "file: Cancelled.");
    EXPECT_EQ(QCoreApplication::translate("ks::MainWindow", "&File"), "«&File»");
}

} // namespace
} // namespace ks::test
