#include "core/kernels/sources/diagnostics.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(KernelLibrary, FindsKernelsButNotInCommentsOrDeclarations)
{
    EXPECT_THAT(kernels::kernelsDefinedIn(R"(// kernel void a() {}
        /* kernel void b() {} */ kernel void c(int n);
        __kernel __attribute__((reqd_work_group_size(8, 1, 1)))
        void d(global float* x) { printf("kernel void e() {}"); }
        kernel void f (void)
        {})"),
        ElementsAre("d", "f"));
}

TEST(KernelLibrary, SendsEachHeaderOnceUnderAFlatName)
{
    const Scratch scratch;
    scratch.write("inc/a.h", "#include \"sub/b.h\"\n#include <absent.h>\n");
    scratch.write("inc/sub/b.h", "#include \"../a.h\"\n");
    const Path source = scratch.write("k.cl", "\xEF\xBB\xBF// 算\r\n  # include <a.h> // why\r\n");
    const auto program = [&](const kernels::Edits& edits) {
        return kernels::assemble(ok(kernels::loadLibrary({source}, {scratch / "inc"}, "k", {edits})), {}, "").source;
    };
    const runtime::ProgramSource sent = program({});
    ASSERT_EQ(sent.headers.size(), 2U);
    EXPECT_THAT(sent.headers[1].name, Not(HasSubstr("/")));
    EXPECT_EQ(sent.text, "// 算\n  # include \"" + sent.headers[0].name + "\" // why\n");
    EXPECT_EQ(sent.headers[0].text, "#include \"" + sent.headers[1].name + "\"\n#include <absent.h>\n");
    EXPECT_NE(kernels::digestOf(program({{scratch / "inc/sub/b.h", "// edited"}})), kernels::digestOf(sent));
}

TEST(KernelLibrary, AnOverrideReplacesTheSourceThatDefinesItsKernel)
{
    const Scratch scratch;
    const std::vector sources{scratch.write("a.cl", "kernel void a() {}"), scratch.write("b.cl", "kernel void b() {}")};
    const Path mine = scratch.write("mine.cl", "mine");
    EXPECT_EQ(kernels::assemble(ok(kernels::loadLibrary(sources, {}, "a", {{}, {{"b", mine}}})), {}, "").source.text,
        "kernel void a() {}\nmine\n");
    EXPECT_THAT(
        errorOf(kernels::loadLibrary(sources, {}, "a", {{}, {{"c", mine}}})), HasSubstr("kernel c, which no source"));
}

TEST(KernelLibrary, SavingASourceKeepsItsLineEndsAndLosesNoBytes)
{
    const Scratch scratch;
    ok(kernels::saveSource(scratch.write("windows.cl", "a\r\n"), "a\nb\n"));
    EXPECT_EQ(contentOf(scratch / "windows.cl"), "a\r\nb\r\n");
    const Path gbk = scratch.write("gbk.cl", "// \xCB\xE3\n");
    ok(kernels::saveSource(gbk, ok(kernels::readSource(gbk, {})) + "x"));
    EXPECT_THAT(errorOf(kernels::saveSource(gbk, "y" + ok(kernels::readSource(gbk, {})))),
        HasSubstr("gbk.cl:1: this changed line held text that is not UTF-8"));
    EXPECT_EQ(contentOf(gbk), "// \xCB\xE3\nx");
    ok(kernels::saveSource(
        scratch / "copy.cl", "b\n", scratch.write("wide.cl", std::string_view("\xFF\xFEx\0\r\0\n\0", 8))));
    EXPECT_EQ(contentOf(scratch / "copy.cl"), std::string_view("\xFF\xFE\x62\0\r\0\n\0", 8));
    EXPECT_EQ(ok(kernels::encodedLike("\xEF\xBB\xBFx\r", "y\n")), "\xEF\xBB\xBFy\r");
    EXPECT_EQ(ok(kernels::encodedLike("1\r\n2\n", "1\n2\n3\n")), "1\r\n2\n3\r\n");
    EXPECT_EQ(ok(kernels::encodedLike("1\r2\r", "1\n3\n")), "1\r3\r");
}

TEST(Diagnostics, EveryDriversFormLeadsToTheUsersOwnLine)
{
    const kernels::SourceMap map{{{1, "first.cl"}, {11, "second.cl"}}, {{"h0.h", "inc/real.h"}}, {"inc"}};
    const auto parsed = [&](std::string_view log) { return messagesOf(kernels::parseBuildLog(log, map)); };
    for (const char* log : {"error: /cache/tempfile_IOnH5w.cl:12:3: bad", "error: /c/t.cl:12:3: bad",
             "<kernel>:12:3: error: bad\n  x y\n  ^", "/tmp/comgr-337dce/input/CompileSource:12:3: error: bad",
             "1:12:3: fatal error: bad\r\n"}) {
        EXPECT_THAT(parsed(log), ElementsAre("second.cl:2:3: bad")) << log;
    }
    EXPECT_THAT(
        parsed("In file included from input.cl:2:\n./h0.h:4:16: error: bad"), ElementsAre("inc/real.h:4:16: bad"));
    for (const char* log : {R"(.\h0.h:4:16: error: bad)", R"(C:\Temp\kernelscope\h0.h:4:16: error: bad)"}) {
        EXPECT_THAT(parsed(log), ElementsAre("inc/real.h:4:16: bad")) << log;
    }
    EXPECT_THAT(parsed("error: t.cl:2:10: 'x.h' file not found"),
        ElementsAre("first.cl:2:10: 'x.h' file not found; searched: ., inc"));
    EXPECT_THAT(kernels::buildError(kernels::parseBuildLog("Cannot find symbol f", map), "Cannot find symbol f")
                    .text()
                    .english(),
        HasSubstr("symbol f"));
}

} // namespace
} // namespace ks::test
