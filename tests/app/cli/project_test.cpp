#include "core/text/qt_text.h"
#include "tests/support/support.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTranslator>

namespace ks::test {
namespace {

/// What the rule says of a tree with one include.
std::string verdictOn(const Path& file, const std::string& header)
{
    const Scratch scratch;
    scratch.write(file, "#include " + header + "\n");
    const Finished run = runProgram(Path(KERNELSCOPE_SOURCE) / "tools/check_layers.sh", {scratch.path()});
    EXPECT_EQ(run.status, run.err.empty() ? 0 : 1);
    return run.err;
}

TEST(LayerRule, LetsIncludesLeadDownOnly)
{
    EXPECT_EQ(verdictOn("core/caches/match/a.h", R"("core/present/b.h")"), "");
    EXPECT_EQ(verdictOn("core/present/b.h", R"("core/caches/match/a.h")"),
        "core/present/b.h:1: includes core/caches/match/a.h, but core/caches is not below core/present\n");
    EXPECT_THAT(verdictOn("core/kernels/a.h", R"("core/caches/b.h")"), HasSubstr("is not below core/kernels"));
    EXPECT_THAT(verdictOn("widgets/common/a.h", R"("core/artifacts/b.h")"), HasSubstr("is not below widgets/common"));
    EXPECT_THAT(verdictOn("core/novel/a.h", "<vector>"), HasSubstr("has no place among the layers"));
}

TEST(LayerRule, KeepsQtOpenClAndTheSystemInTheirFolders)
{
    EXPECT_THAT(verdictOn("core/runtime/opencl/a.h", "<QString>"), HasSubstr("core/opencl must stay free of Qt"));
    EXPECT_THAT(verdictOn("core/kernels/a.h", "<CL/cl.h>"), HasSubstr("only the worker uses OpenCL"));
    EXPECT_THAT(verdictOn("core/caches/a.h", "<filesystem>"), HasSubstr("are for core/os"));
    EXPECT_THAT(verdictOn("app/cli/a.h", R"("core/kernels/device/device_session.h")"), HasSubstr("runs jobs"));
}

TEST(Translation, APluralTakesTheFormThatItsLanguageHasForTheCount)
{
    const Scratch scratch;
    const Path catalogue = scratch.write("pl.ts", R"(<TS version="2.1" language="pl"><context><name>ks::Text</name>
        <message numerus="yes"><source>%n files in %1</source><comment>%n file in %1</comment><translation>
        <numerusform>%n plik w %1</numerusform><numerusform>%n pliki w %1</numerusform>
        <numerusform>%n plików w %1</numerusform></translation></message></context></TS>)");
    ASSERT_EQ(runProgram(Path(KERNELSCOPE_LUPDATE).parent() / "lrelease", {catalogue}).status, 0);
    const auto files = [](std::uint64_t count) { return Text::plural("%n files in %1", "%n file in %1", count, "%n"); };
    EXPECT_EQ(text::translated(files(1)), "1 file in %n");

    QTranslator translator(QCoreApplication::instance());
    ASSERT_TRUE(translator.load(text::toQString(scratch / "pl.qm")));
    EXPECT_EQ(text::translated(files(1)), "1 plik w %n");
    EXPECT_EQ(text::translated(files(22)), "22 pliki w %n");
    EXPECT_EQ(text::translated(files(5'000'000'012)), "5,000,000,012 plików w %n");
    EXPECT_EQ(files(1).english(), "1 file in %n");
    EXPECT_EQ(files(12'345).english(), "12,345 files in %n");
}

TEST(Translation, WhatLupdateCollectsIsWhatTheProgramLooksUp)
{
    const Scratch scratch;
    const Path lupdate = KERNELSCOPE_LUPDATE;
    const Path source = KERNELSCOPE_SOURCE;
    const Path catalogue = scratch.write("translations/kernelscope_de.ts", R"(<TS version="2.1" language="de"/>)");
    for (const char* folder : {"app", "core", "widgets"}) {
        std::filesystem::create_directory_symlink(toNative(source / folder), toNative(scratch / folder));
    }
    runProgram(source / "tools/check_translations.sh", {"--update", scratch.path()}, {"LUPDATE=" + lupdate.utf8()});
    QString text = text::toQString(contentOf(catalogue));
    EXPECT_TRUE(text.contains(QRegularExpression(R"(numerus="yes">\s*<source>%n misses</source>)")));
    EXPECT_FALSE(text.contains("<name>Text</name>"));
    EXPECT_FALSE(text.contains("<name>ks</name>"));
    text.replace(QRegularExpression(R"(<source>([^<]*)</source>\s*<translation type="unfinished">)"),
        R"(<source>\1</source><translation>«\1»)");
    scratch.write(catalogue, text.toStdString());
    runProgram(lupdate.parent() / "lrelease", {catalogue});

    QTranslator translator;
    ASSERT_TRUE(translator.load(text::toQString(catalogue.withExtension(".qm"))));
    QCoreApplication::installTranslator(&translator);
    const Text message = located({"file"}, cancelled().value().message);
    EXPECT_EQ(text::translated(message), "file: «Cancelled.»");
    EXPECT_EQ(message.english(), "file: Cancelled.");
    EXPECT_EQ(QCoreApplication::translate("ks::MainWindow", "&File"), "«&File»");
}

} // namespace
} // namespace ks::test
