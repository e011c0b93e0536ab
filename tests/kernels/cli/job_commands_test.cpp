#include "core/kernels/ab/ab.h"
#include "core/kernels/device/build.h"
#include "core/kernels/device/devices.h"
#include "core/kernels/draft/drafting.h"
#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class JobCommands : public Launches {
protected:
    template <class Request>
    static Words wordsOf(const Request& request)
    {
        const std::vector<std::string> words = kernels::commandLine(request).words();
        return {words.begin(), words.end()};
    }
};

TEST_F(JobCommands, ARelativeIncludeFolderIsFoundFromAnyFolder)
{
    scratch.write("project/my headers/step.h", "#define STEP 2\n");
    const Path source = scratch.write("project/k.cl", "#include <step.h>\n" + sourceOf("out[i] = STEP * SCALE;"));
    const std::string options = R"(-DSCALE=3 -I "my headers")";
    const kernels::BuildRequest build{.program = {.source = source, .options = options, .folder = source.parent()}};
    EXPECT_THAT(answer(wordsOf(build))["kernels"], ElementsAre("k"));
    const kernels::DraftRequest draft{.folder = source.parent(), .origin = {.source = "k.cl", .options = options}};
    EXPECT_EQ(cli(wordsOf(draft)).json()["kernel"], "k");
}

TEST_F(JobCommands, ALaunchsTimeLimitIsNotGivenToABuild)
{
    kernels::BuildRequest request{.program = {.source = "k.cl"}, .device = {.timeout = std::chrono::seconds(1)}};
    EXPECT_THAT(kernels::commandLine(request).words(), ElementsAre("build", "k.cl"));
    request.device.buildLimit = std::chrono::milliseconds(2500);
    EXPECT_THAT(kernels::commandLine(request).words(), ElementsAre("build", "k.cl", "--timeout", "2.5"));
}

TEST_F(JobCommands, OverrideFilesAndASecondLaunchReachTheCommand)
{
    const Path launch = launchOf("out[i] = 1;");
    const Path wrong = scratch.write("wrong.cl", sourceOf("out[i] = 2;"));
    EXPECT_EQ(answer(wordsOf(kernels::AbRequest{{launch, {.byKernel = {{"k", wrong}}}}}), 1)["mismatch"], "wrong");
    EXPECT_EQ(answer(wordsOf(kernels::AbRequest{{launch, {.ifPresent = {{"k", wrong}}}}}), 1)["mismatch"], "wrong");

    text::Json other = text::Json::parse(contentOf(launch));
    other["source"] = "wrong.cl";
    const kernels::AbRequest two{.launch = {launch}, .other = scratch.write("other.json", other.dump())};
    EXPECT_EQ(answer(wordsOf(two), 1)["mismatch"], "wrong");
}

TEST_F(JobCommands, TheDevicesAreThoseThatTheJobFinds)
{
    const kernels::DevicesResult found = ok(kernels::findDevices({}, {}));
    const text::Json printed = answer(wordsOf(kernels::DevicesRequest()));
    EXPECT_EQ(printed["default"], found.defaultDevice.index);
    EXPECT_EQ(printed["devices"].size(), found.devices.size());
}

TEST_F(JobCommands, EveryErrorOfAFailedBuildIsPrintedOnce)
{
    const std::string broken = sourceOf("out[0] = first;\nout[1] = second;");
    const std::string launch = launchOf("out[i] = 1;");
    const std::string mine = scratch.write("mine.cl", broken).utf8();
    for (const Words& words : {Words{"run", launch, "--override", "k=" + mine}, Words{"new", mine},
             Words{"profile", launch, "--override", "k=" + mine}, Words{"ab", launch, "--override", "k=" + mine}}) {
        const Finished run = cli(words);
        EXPECT_EQ(run.status, 2);
        for (const char* name : {"'first'", "'second'"}) {
            EXPECT_THAT(run.err, HasSubstr(name));
            EXPECT_EQ(run.err.find(name), run.err.rfind(name)) << run.err;
        }
    }
}

} // namespace
} // namespace ks::test
