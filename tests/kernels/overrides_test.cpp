#include "core/base/remote_name.h"
#include "core/base/strings.h"
#include "core/kernels/sources/check_overrides.h"
#include "core/kernels/sources/diagnostics.h"
#include "core/kernels/sources/export_overrides.h"
#include "core/kernels/sources/extensions.h"
#include "core/kernels/sources/logged_options.h"
#include "core/kernels/sources/text_diff.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

class OneDnnTree : public testing::Test {
protected:
    std::vector<std::string> faults(const std::string& value) const
    {
        Problems problems = kernels::checkOverrideVariable(ok(kernels::scanTree(scratch / "dnn", {})), value);
        std::erase_if(problems, [](const Problem& problem) { return problem.severity == Severity::Note; });
        std::vector<std::string> lines = messagesOf(problems);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            lines[index].insert(0, problems[index].severity == Severity::Error ? "E " : "W ");
        }
        return lines;
    }

    std::vector<std::string> faultsOfText(const std::string& text) const
    {
        return faults("one," + scratch.write("mine.cl", text).utf8());
    }

    Scratch scratch;
    Path root = scratch.writeOneDnn("dnn");
    std::string one = "kernel void one(global int* o) { o[0] = 1; }\n";
};

auto isFault(const char* severity, const char* words)
{
    return AllOf(StartsWith(severity), HasSubstr(words));
}

TEST_F(OneDnnTree, NamesFollowItsBuildsPattern)
{
    scratch.write(root / "odd.cl",
        "// kernel void in_comment\nkernel void cut_Short() {}\nkernel\tvoid tabbed() {}\nkernel void cut_Twice() "
        "{}\n");
    scratch.write(root / "gemm/jit/host.h", "");
    scratch.write(root / "lib.h", "kernel void in_header() {}");
    for (const Path& opened : {scratch / "dnn", scratch / "dnn/src", root / "sum", scratch.path()}) {
        std::vector<std::string> listed;
        for (const kernels::TreeFile& file : ok(kernels::scanTree(opened, {})).files) {
            listed.push_back(file.name + ":" + joined(file.kernels, ","));
        }
        EXPECT_THAT(listed,
            ElementsAre("gpu/intel/include/scale.h:", "gpu/intel/lib.h:", "gpu/intel/odd.cl:in_comment,cut_",
                "gpu/intel/pair.cl:left,right", "gpu/intel/sum/one.cl:one"));
    }
}

TEST(SourceTree, APlainOneHasTheHeadersThatItsKernelsUse)
{
    const Scratch scratch;
    scratch.write(
        "cl_kernels/common/add.cl", "#include \"helpers.h\"\n// kernel void gone() {}\n__kernel void Add() {}\n");
    scratch.write("cl_kernels/helpers.h", "#include \"helpers.h\"\n");
    scratch.write("host/Tensor.h", "");
    const kernels::SourceTree tree = ok(kernels::scanTree(scratch.path(), {}));
    ASSERT_EQ(tree.files.size(), 2U);
    EXPECT_THAT(ok(tree.find("add.cl"))->kernels, ElementsAre("Add"));
    EXPECT_EQ(ok(kernels::loadLibrary({ok(tree.find("Add"))->path}, {}, {}, {})).headers.at(0).path,
        ok(tree.find("helpers.h"))->path);
}

TEST(OverrideVariable, IsSplitAsOneDnnSplitsIt)
{
    for (const auto& [value, wanted] : std::vector<std::pair<std::string, std::string>>{{"::x:k,a.cl:", "k,a.cl"},
             {"k,a.cl:k,b.cl", "k,a.cl"}, {"k=a.cl", ""}, {" k, \"a\";j,b", " k, \"a\";j,b"}, {R"(k,D:\x\a.cl)", "k,D"},
             {"k," + std::string(1021, 'a'), "k," + std::string(1021, 'a')}, {"k," + std::string(1022, 'a'), ""}}) {
        EXPECT_EQ(kernels::overrideVariableOf(kernels::parseOverrideVariable(value)), wanted);
    }
    EXPECT_EQ(kernels::parseOverrideVariable("k,a,b.cl"), (std::vector<kernels::VariableEntry>{{"k", "a,b.cl"}}));
    EXPECT_TRUE(rc::check([] {
        const auto value =
            *rc::gen::container<std::string>(rc::gen::element('k', 'j', ',', ':', '\'', '\\', '"', ' ', '\n'));
        RC_ASSERT(kernels::parseOverrideVariable(kernels::overrideVariableOf(kernels::parseOverrideVariable(value)))
            == kernels::parseOverrideVariable(value));
        RC_ASSERT(kernels::assignedValue(kernels::shellAssignment(value)) == value);
    }));
}

TEST_F(OneDnnTree, EveryTrapOfTheVariableIsNamed)
{
    SKIP_ON_WINDOWS("oneDNN takes no drive letter");
    const std::string good = "one," + scratch.write("good.cl", one).utf8();
    EXPECT_THAT(faults(good), IsEmpty());
    EXPECT_THAT(faults(good + std::string(1024, ':')), ElementsAre(isFault("E", "ignores all of it")));
    EXPECT_THAT(
        faults(R"(one,D:\x\a.cl)"), ElementsAre(isFault("E", "ends at its colon"), isFault("W", "has no comma")));
    EXPECT_THAT(faults(good + "x"), ElementsAre(isFault("E", "good.clx")));
    EXPECT_THAT(faults(good + ":" + good), ElementsAre(isFault("W", "only its first entry")));
    EXPECT_THAT(faults("one, \"a.cl\""),
        ElementsAre(isFault("W", "spaces and quotes"), isFault("W", "is relative"), isFault("E", "a.cl")));
    EXPECT_THAT(faults("x" + good), ElementsAre(isFault("W", "no kernel xone"), isFault("E", "does not define")));
    EXPECT_THAT(
        faults("left," + (root / "pair.cl").utf8()), ElementsAre(isFault("W", "several kernels (left, right)")));
    scratch.write(root / "ocl_kernel_list.cpp.in", "");
    EXPECT_THAT(faults(good), ElementsAre(isFault("E", "older than 3.6")));
}

TEST_F(OneDnnTree, EveryTrapOfTheTextIsLocated)
{
    SKIP_ON_WINDOWS("oneDNN takes no drive letter");
    EXPECT_THAT(
        faultsOfText(
            "#include \"gpu/intel/include/scale.h\"\r\n#include \"dnnl_types.h\"\r\n#include \"gemm_kq.h\"\r\n" + one),
        IsEmpty());
    scratch.write("mine.h", "");
    EXPECT_THAT(faultsOfText("\n #include \"mine.h\"\n#include <x>\n" + one),
        ElementsAre(isFault("E", "mine.cl:2:2: oneDNN has no header mine.h"), isFault("E", "mine.cl:3:1: ")));
    EXPECT_THAT(faultsOfText("#include \"gpu/intel/sum/../include/scale.h\"\n" + one),
        ElementsAre(isFault("E", "has no header")));
    EXPECT_THAT(
        faultsOfText("/*\n#include \"dnnl_types.h\"\n*/ // #include \"dnnl_types.h\"\n# include \"x.h\"\n" + one),
        ElementsAre(isFault("W", ":2:1: oneDNN inlines an #include even"), isFault("W", ":3:7: "),
            isFault("W", "a space follows")));
    EXPECT_THAT(faultsOfText("// " + one), ElementsAre(isFault("E", "does not define the kernel one")));
    EXPECT_THAT(faultsOfText(" \n"), ElementsAre(isFault("E", "is empty")));
    EXPECT_THAT(faultsOfText(std::string("\xFF\xFEk\0", 4)), ElementsAre(isFault("E", "NUL")));
}

TEST_F(OneDnnTree, AnOverrideKnowsItsOriginalAndKeepsWhatItReplaces)
{
    const Path path = root / "sum/one.cl";
    kernels::OverrideSet overrides;
    ok(overrides.begin(path, "one"));
    EXPECT_EQ(overrides.active().at(path), ok(kernels::readSource(path, {})));
    overrides.set(path, "mine");
    overrides.replace(path, one);
    ok(overrides.useVariant(path, "previous"));
    EXPECT_EQ(std::pair(overrides.texts[path], overrides.states[path].variants["previous"]),
        std::pair(std::string("mine"), one));
    EXPECT_FALSE(overrides.changedOriginal(path));
    scratch.write(path, "upstream");
    EXPECT_THAT(
        messagesOf(kernels::checkOverride(overrides, path)), testing::Contains(HasSubstr("the original has changed")));
    overrides.restore({}, {path});
    EXPECT_THAT(overrides.active(), IsEmpty());
    ok(overrides.begin(root / "include/scale.h", ""));
    EXPECT_THAT(messagesOf(kernels::checkOverride(overrides, root / "include/scale.h")),
        ElementsAre(HasSubstr("cannot override a header")));
}

TEST(TextDiff, BothSidesReadBackAndAPatchHasItsContext)
{
    EXPECT_TRUE(rc::check([] {
        const auto anyText = [] { return *rc::gen::container<std::string>(rc::gen::element('a', 'b', '\n', '\n')); };
        const std::string before = anyText();
        const std::string after = anyText();
        const std::vector<kernels::LinePair> rows = kernels::alignLines(before, after);
        RC_ASSERT(joined(rows, "", [](const kernels::LinePair& row) { return row.before.value_or(""); }) == before);
        RC_ASSERT(joined(rows, "", [](const kernels::LinePair& row) { return row.after.value_or(""); }) == after);
        RC_ASSERT(kernels::unifiedDiff(before, after, "f").empty() == (before == after));
    }));
    EXPECT_EQ(kernels::unifiedDiff("1\n2\n3\n4\n5", "1\n2\n3\n4\nfive\n6\n", "f"),
        "--- a/f\t\n+++ b/f\t\n@@ -2,4 +2,5 @@\n 2\n 3\n 4\n-5\n\\ No newline at end of file\n+five\n+6\n");
}

TEST(LoggedOptions, EveryLayoutGivesTheOptionsAsTheyAre)
{
    const Scratch scratch;
    const std::string options = R"(-DA=1 -DARGS=", float a" -DE="")";
    for (const char* start : {"onednn_verbose,exec:debug,kernel options,j k , ",
             "out onednn_verbose,v1,17.5,primitive,exec:debug,kernel options,k , ",
             "[ INFO][a.cpp:1] build kernels: j k\r\n[ INFO][a.cpp:2] build options: "}) {
        const std::string log = start + options + "\r\n";
        const auto builds = ok(kernels::readLoggedBuilds(
            scratch.write("log", log + log + start + "-DB\nkernel options,other , -DC"), {"k"}, {}));
        ASSERT_EQ(builds.size(), 2U);
        EXPECT_EQ(builds[0].options, options);
        EXPECT_THAT(errorOf(kernels::readLoggedBuilds(scratch / "log", {"x"}, {})), HasSubstr("k, other"));
    }
    EXPECT_THAT(errorOf(kernels::readLoggedBuilds(scratch.write("log", "hello"), {"k"}, {})), HasSubstr("debuginfo=5"));
    std::vector<Path> folders;
    EXPECT_EQ(runtime::takeIncludeFolders(options + R"( -I "a b" -Ic)", {}, folders), options);
    EXPECT_THAT(folders, ElementsAre("a b", "c"));
}

TEST(BuildLog, EachDriversLineLeadsToTheUsersFile)
{
    const kernels::SourceMap map{.spans = {{1, "launch.json"}, {3, "k.cl"}}, .headers = {{"h1_0.h", "my.h"}}};
    for (const char* line :
        {"<kernel>:12:1: error: bad", "/tmp/comgr-337dce/input/CompileSource:12:1: error: bad", "1:12:1: error: bad",
            "<source>:12:1: error: bad", "input.cl:12:1: error: bad", "error: /c/tempfile_IOnH5w.cl:12:1: bad"}) {
        EXPECT_THAT(messagesOf(kernels::parseBuildLog(line, map)), ElementsAre("k.cl:10:1: bad")) << line;
    }
    EXPECT_THAT(
        messagesOf(kernels::parseBuildLog(
            "error: t.cl:5:7 <Spelling=./h1_0.h:1:16>: bad\nerror: t.cl:5:7 <Spelling=<scratch space>:2:1>: worse",
            map)),
        ElementsAre("k.cl:3:7: bad", "my.h:1:16: in this macro: bad", "k.cl:3:7: worse"));
}

TEST(BuildLog, AMissingExtensionIsOneMessageAndOtherErrorsStay)
{
    const kernels::SourceMap map{{{1, "k.cl"}}, {{"intel.h", "intel.h"}, {"mine.h", "mine.h"}}};
    const Problems logged =
        kernels::parseBuildLog("1:1:1: error: expected ';'\n"
                               "1:2:1: error: declaring variable of type '__private half' is not allowed\n"
                               "1:2:9: error: an echo on its line\n"
                               "1:3:1: error: use of undeclared identifier 'typo'\n"
                               "1:4:1: error: use of undeclared identifier 'intel_sub_group_block_read'\n"
                               "1:5:1: error: conflicting types for 'intel_sub_group_block_read'\n"
                               "intel.h:1:1: error: unknown type name 'half8'\n"
                               "intel.h:7:1: error: an echo in its header\n"
                               "mine.h:2:1: error: expected ')'\n"
                               "fatal error: too many errors emitted, stopping now",
            map);
    Problems lacking = logged;
    kernels::nameMissingExtensions(lacking, map, {"cl_khr_fp64"}, "the CPU");
    EXPECT_THAT(messagesOf(lacking),
        ElementsAre("k.cl:1:1: expected ';'",
            "k.cl:2:1: this source needs cl_intel_subgroups, cl_khr_fp16, which the CPU lacks; it can be built, but "
            "not run, for a target such as dg2-g10",
            "k.cl:3:1: use of undeclared identifier 'typo'", "mine.h:2:1: expected ')'",
            "the compiler stopped early, so there may be more errors"));
    Problems having = logged;
    kernels::nameMissingExtensions(having, map, {"cl_khr_fp16", "cl_intel_subgroups"}, "a GPU");
    EXPECT_EQ(messagesOf(having), messagesOf(logged));
}

TEST(OverridePatch, IsRefusedForFilesOnTwoMachines)
{
    admitHost("never-asked.invalid");
    kernels::OverrideSet overrides;
    overrides.texts = {{"/a/k.cl", "here"}, {"never-asked.invalid:/b/k.cl", "there"}};
    EXPECT_THAT(errorOf(kernels::patchOf(overrides)), HasSubstr("two machines"));
}

TEST(OverrideVariable, TheLineThatIsExportedReadsBackOnEachSystem)
{
    const kernels::ExportedOverrides exported{.value = "k,/R&D 算子/k.cl"};
    EXPECT_EQ(kernels::assignedValue(exported.shellLine()), exported.value);
    EXPECT_EQ(kernels::assignedValue(R"(set "runtime_kernel_overrides=k,/a b.cl")"), "k,/a b.cl");
    EXPECT_EQ(kernels::assignedValue("set runtime_kernel_overrides=k,/a.cl\r\n"), "k,/a.cl");
}

} // namespace
} // namespace ks::test
