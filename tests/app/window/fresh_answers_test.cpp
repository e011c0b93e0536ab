#include "core/base/native_path.h"
#include "core/os/parallel.h"
#include "core/os/sha256.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/common/job.h"

namespace ks::test {
namespace {

TEST_F(Window, DetailsFollowTheSelectedRowAsItChangesAndGoes)
{
    scratch.writePack("packs/first", "{}", "old");
    open(scratch / "packs");
    selectRow(page(), "first");
    EXPECT_THAT(details(), HasSubstr(os::sha256("old").substr(0, 12)));

    scratch.writePack("packs/first", "{}", "new");
    menu("reload");
    EXPECT_THAT(details(), HasSubstr(os::sha256("new").substr(0, 12)));

    std::filesystem::remove_all(toNative(scratch / "packs"));
    std::filesystem::create_directory(toNative(scratch / "packs"));
    menu("reload");
    EXPECT_THAT(details(), Not(HasSubstr("first")));
}

TEST_F(Window, AFolderSaysWhatALoaderRefuses)
{
    scratch.writePack("packs/sound", "{}", "one");
    scratch.writePack("packs/quoted", R"({"blockDim": "4"})", "two");
    open(scratch / "packs");
    EXPECT_THAT(headline(), StartsWith("2 packs, none damaged, 1 refused by GE"));
    EXPECT_THAT(rowsIn(dock("problems")), Not(testing::Contains(HasSubstr("would refuse"))));
    QTest::keyClick(&shown<QComboBox>(page()), Qt::Key_Down);
    settle();
    EXPECT_THAT(rowsIn(dock("problems")), testing::Contains(AllOf(HasSubstr("quoted"), HasSubstr("GE would refuse"))));
    EXPECT_EQ(runCopiedCommand().status, 1);

    activateRow(page(), "quoted");
    EXPECT_THAT(facts(), HasSubstr("would load it, but drop blockDim (so 0 blocks)"));
}

TEST_F(Window, LackOfMemoryOnAnyThreadIsAnError)
{
    const auto takeTooMuch = [](const Task& task) {
        // A real request for too much would end the process under AddressSanitizer.
        os::parallelFor(16, task, [](std::size_t) { throw std::bad_alloc(); });
        return std::size_t{0};
    };
    const auto never = [](std::size_t) { ADD_FAILURE() << "there is no result"; };
    open(samplePath("kernel_meta"));
    page().job().start(takeTooMuch, never);
    settle();
    EXPECT_THAT(banner(), HasSubstr("out of memory"));

    Job ofNoPage;
    ofNoPage.start(takeTooMuch, never);
    until([&] { return !ofNoPage.isRunning(); });
    EXPECT_THAT(window().banner().text().toStdString(), HasSubstr("out of memory"));
}

TEST_F(Kernel, TheFormKeepsALaunchsComments)
{
    openKernel("out[get_global_id(0)] = V;", "// the answer\n\"defines\": {\"V\": 1 /* for now */},");
    showTab("launchForm");
    type("V", "Size or value", "7");
    click("run");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
    showTab("k.json");
    EXPECT_THAT(std::string(editor().bytes()), HasSubstr("// the answer\n\"defines\": {\"V\": 7 /* for now */},"));
}

TEST_F(Window, AJobThatThrowsEndsOnlyItself)
{
    open(samplePath("kernel_meta"));
    page().job().start(
        [](const Task&) { return std::stoi("no number"); }, [](int) { ADD_FAILURE() << "there is no result"; });
    settle();
    EXPECT_THAT(banner(), HasSubstr("a fault of its own"));
}

TEST_F(Kernel, WhatIsTypedWhileAnOutputIsBeingKeptStays)
{
    openKernel("out[get_global_id(0)] = 7;");
    showTab("k.json");
    window().findChild<QAction*>("keepExpected")->trigger();
    editor().append("\n// typed meanwhile");
    settle();
    EXPECT_THAT(std::string(editor().bytes()), HasSubstr("// typed meanwhile"));
    EXPECT_THAT(banner(), HasSubstr("You edited the launch meanwhile"));
}

} // namespace
} // namespace ks::test
