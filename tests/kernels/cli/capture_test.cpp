#include "core/base/native_path.h"
#include "core/kernels/capture/record_program.h"
#include "core/os/child_process.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/opencl_client.h"

namespace ks::test {
namespace {

class Capturing : public Launches {
protected:
    Finished capture(const Words& program, Words words = {}, const std::vector<std::string>& environment = {}) const
    {
        words.insert(words.begin(), {"capture", "-o", out});
        words.emplace_back("--");
        words.insert(words.end(), program.begin(), program.end());
        return cli(words, environment, scratch.path());
    }

    /// Fails the test unless it ends well, and gives what it printed.
    std::string client(const std::string& body, const Words& flags = {})
    {
        const Finished run = capture(openClClient(body), flags);
        EXPECT_EQ(run.status, 0) << run.err;
        messages = run.err;
        return run.out;
    }

    std::vector<text::Json> launches() const
    {
        std::vector<text::Json> all;
        for (const std::string& name : ok(os::listFolder(out / "launches", {})).files) {
            all.push_back(text::Json::parse(contentOf(out / "launches" / name)));
        }
        return all;
    }

    /// From another folder, as at a colleague's. Returns how many there are.
    std::size_t expectReplays(std::size_t most = 8) const
    {
        const Path moved = scratch / "moved";
        std::filesystem::rename(toNative(out), toNative(moved));
        const std::vector<std::string> names = ok(os::listFolder(moved / "launches", {})).files;
        for (const std::string& name : std::span(names).first(std::min(most, names.size()))) {
            EXPECT_EQ(answer({"run", moved / "launches" / name, onCpu})["verified"], true) << name;
        }
        std::filesystem::rename(toNative(moved), toNative(out));
        return names.size();
    }

    text::Json summary() const { return answer({"capture", out}); }

    Path out = scratch / "out";
    std::string messages;
};

TEST_F(Capturing, TheProgramIsUnchangedAndItsBuildsExplained)
{
    const Finished run = capture(openClClient(R"(
for options in ("-DA=1 -DB=x", "-DA=2 -DB=x", "-D B=x -DA=1"):
    program = build(SCALE, options); event = program.scale(queue, (64,), None, ints, np.int32(2))
print(read(ints)[1], queue.properties, "arg-info" in program.get_build_info(ctx.devices[0], cl.program_build_info.OPTIONS))
try: event.profile.end
except cl.Error: sys.exit(7))"));
    EXPECT_EQ(std::pair(run.status, run.out), std::pair(7, std::string("8 0 False\n")));
    EXPECT_EQ(expectReplays(), 2U);
    EXPECT_EQ(launches()[1]["defines"], text::Json::parse(R"({"A": 2, "B": "x"})"));
    EXPECT_EQ(summary()["kernels"][0]["timed"], 3);

    const text::Json builds = answer({"explain", out});
    EXPECT_EQ(std::tuple(builds["requests"], builds["distinct"], builds["misses"]), std::tuple(3, 2, 3));
    EXPECT_THAT(cli({"explain", out / "builds.jsonl"}).out,
        AllOf(HasSubstr("built again"), HasSubstr("-DA"), HasSubstr(" lost")));
    answer({"capture", out, "--chrome-trace", scratch / "trace.json"});
    const text::Json events = text::Json::parse(contentOf(scratch / "trace.json"))["traceEvents"];
    EXPECT_EQ(
        std::ranges::count_if(events, [](const text::Json& event) { return event["ph"] == "X" && event["dur"] > 0; }),
        9)
        << "three builds, three launches, a read, and the waits for it";
}

TEST_F(Capturing, EveryKindOfArgumentReplays)
{
    client(R"(
program = build('''typedef float real; typedef struct { int a; char b; } Pair;
kernel void mixed(global real* part, global const real* whole, global real* again, global int* hidden, global int* none,
                  local int* tile, float3 v, Pair pair, float odd, ulong big) {
    size_t i = get_global_id(0) - 8; tile[get_local_id(0)] = pair.a;
    part[i] = whole[i] + v.z; again[i] += 1; hidden[i] += tile[get_local_id(0)] + (none == 0) + isnan(odd) + (big >> 60); }
kernel void blur(read_only image2d_t in, sampler_t s, write_only image2d_t o) {
    int2 p = (int2)(get_global_id(0), get_global_id(1)); write_imagef(o, p, read_imagef(in, s, (float2)(p.x * .3f, .6f))); }''')
whole = buffer(np.arange(256, dtype=np.float32)); part = whole.get_sub_region(512, 256)
hidden = buffer(np.ones(32, np.int32), cl.mem_flags.HOST_NO_ACCESS)
program.mixed(queue, (32,), (8,), part, whole, part, hidden, None, cl.LocalMemory(32), np.float32([1, 2, .1, 0]).tobytes(),
              np.int32([5, 1]).tobytes(), np.float32("nan"), np.uint64(2**64 - 1), global_offset=(8,))
form = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNORM_INT8)
images = [cl.Image(ctx, cl.mem_flags.COPY_HOST_PTR, form, (6, 4), hostbuf=np.arange(96, dtype=np.uint8)) for _ in "io"]
program.blur(queue, (6, 4), None, images[0], cl.Sampler(ctx, True, cl.addressing_mode.REPEAT, cl.filter_mode.LINEAR), images[1]))");
    ASSERT_EQ(expectReplays(), 2U);
    const text::Json arguments = launches()[0]["args"];
    EXPECT_EQ(std::tuple(arguments[0]["buffer"], arguments[0]["count"], arguments[0]["byte_offset"]),
        std::tuple("f32", 256, 512));
    EXPECT_EQ(arguments[1], text::Json::parse(R"({"name": "whole", "same_as": "part"})"));
    EXPECT_EQ(arguments[6]["value"], text::Json::parse("[1, 2, 0.1]"));
    EXPECT_FALSE(launches()[1]["args"][0].contains("expect"));
}

TEST_F(Capturing, HeadersLinksAndOwnBinariesKeepTheirSources)
{
    client(R"(
import tempfile
with tempfile.TemporaryDirectory() as folder:
    os.mkdir(folder + "/inc"); os.mkdir(folder + "/own"); open(folder + "/own/a.h", "w").write('#include "../b.h"'); open(folder + "/b.h", "w").write("#define K 3")
    first = build('/* "x" */ #include <../own/a.h>\nkernel void first(global int* o) { o[0] = K; }', f"-I {folder}/inc")
first.first(queue, (1,), None, ints)
cl.Program(ctx, ctx.devices, first.binaries).build().first(queue, (2,), None, ints)
header = cl.Program(ctx, "int twice(int x);")
units = [cl.Program(ctx, '#include "my/h.h"\n' + text).compile(headers=[("my/h.h", header)])
         for text in ("int twice(int x) { return 2 * x; }", "kernel void linked(global int* o) { o[1] = twice(o[5]); }")]
cl.link_program(ctx, units).linked(queue, (1,), None, ints)
try: build("kernel void broken( {")
except cl.Error: pass)");
    EXPECT_EQ(expectReplays(), 3U);
    std::vector<std::string> steps;
    for (const text::Json all = summary(); const text::Json& build : all["builds"]) {
        steps.push_back(build["succeeded"] == true ? build["step"] : "failed");
    }
    EXPECT_THAT(steps, ElementsAre("build", "binary", "compile", "compile", "link", "failed"));
}

TEST_F(Capturing, WhatCannotBeReplayedIsListedWithTheReason)
{
    const std::string program = R"(
try: program = cl.Program(ctx, ctx.devices, [open("cache", "rb").read()]).build()
except (OSError, cl.Error): program = build(SCALE); open("cache", "wb").write(program.binaries[0])
program.scale(queue, (64,), None, ints, np.int32(2))
program.scale(queue, (8,), None, cl.SVM(np.zeros(8, np.int32)), np.int32(2)).wait()
)";
    client(program);
    EXPECT_THAT(messages, HasSubstr("argument 0 (o): it points to memory that OpenCL has not allocated"));
    client(program);
    EXPECT_THAT(messages, AllOf(HasSubstr("came as a binary"), HasSubstr("earlier")));
    EXPECT_THAT(launches(), IsEmpty());
    client(program, {"--refuse-binaries"});
    EXPECT_EQ(expectReplays(), 1U);
    EXPECT_EQ(answer({"capture", out / "earlier"})["builds"][0]["step"], "build");
}

TEST_F(Capturing, UserEventsThreadsChildrenAndExitAreAllRecorded)
{
    EXPECT_EQ(client(R"(
import atexit, subprocess
program = build(SCALE); gate = cl.UserEvent(ctx)
program.scale(queue, (64,), None, ints, np.int32(3), wait_for=[gate]); gate.set_status(0); print(read(ints)[1])
def work():
    own, kernel, values = cl.CommandQueue(ctx), cl.Kernel(program, "scale"), buffer(np.ones(32, np.int32))
    for _ in range(200): kernel(own, (32,), None, values, np.int32(1))
    own.finish()
threads = [threading.Thread(target=work) for _ in range(4)]; [t.start() for t in threads]; [t.join() for t in threads]
try: program.scale(queue, (16,), (5,), ints, np.int32(1))
except cl.Error: pass
subprocess.run([")"
                  + (os::programFolder() / "kernelscope-cli").utf8() + R"(", "run", ")" + launchOf("out[i] = 1;")
                  + R"("], capture_output=True)
atexit.register(lambda: program.scale(queue, (16,), None, ints, np.int32(2)).wait()))"),
        "3\n");
    EXPECT_EQ(expectReplays(), 4U);
    const text::Json all = summary();
    EXPECT_EQ(std::tuple(all["processes"], all["refused_launches"]), std::tuple(2, 1));
    EXPECT_EQ(all["kernels"][0]["timed"].get<int>() + all["kernels"][1]["timed"].get<int>(), 803);
}

TEST_F(Capturing, LaunchesAreChosenByNameIndexAndBudget)
{
    const std::string program =
        "kernel = build(SCALE).scale\nfor k in (2, 3, 4): kernel(queue, (64,), None, ints, np.int32(k))\n"
        "kernel(queue, (8,), None, buffer(np.zeros(1 << 20, np.int32)), np.int32(1)).wait()";
    client(program, {"--kernel", "scale:1", "--kernel", "scale:9"});
    ASSERT_EQ(expectReplays(), 1U);
    EXPECT_EQ(launches()[0]["args"][1]["value"], 3);
    EXPECT_THAT(messages, HasSubstr("scale:9 never came"));
    client(program, {"--budget", "1"});
    EXPECT_EQ(launches().size(), 1U);
    EXPECT_THAT(messages, HasSubstr("past the budget of 1 MiB: 1"));
}

TEST_F(Capturing, AnOverrideRunsInsideTheProgramAndNeverReachesItsCache)
{
    const std::string program = R"(
program = build("#define K(n) kernel void n\nK(scale)(global int* o, int k) { o[get_global_id(0)] *= k; }", "-DMORE=1")
open("binary", "wb").write(program.binaries[0])
program.scale(queue, (64,), None, ints, np.int32(2))
unit = cl.Program(ctx, SCALE).compile("-DMORE=5"); helper = cl.Program(ctx, "int other() { return 1; }").compile("-DMORE=5")
cl.link_program(ctx, [helper, unit]).scale(queue, (64,), None, ints, np.int32(2)); print(read(ints)[1]))";
    const std::string file =
        scratch.write("mine.cl", "kernel void scale(global int* o, int k) { o[get_global_id(0)] *= k + MORE; }").utf8();
    EXPECT_EQ(client(program,
                  {"--override", "scale=" + file, "--override", "absent=" + scratch.write("other.cl", "//").utf8()}),
        "21\n");
    EXPECT_THAT(
        messages, AllOf(HasSubstr("other.cl: the override was never used"), Not(HasSubstr("mine.cl: the override"))));
    EXPECT_EQ(expectReplays(), 2U);
    EXPECT_EQ(
        client(
            R"(cl.Program(ctx, ctx.devices, [open("binary", "rb").read()]).build().scale(queue, (64,), None, ints, np.int32(2))
print(read(ints)[1]))"),
        "2\n");

    scratch.write("mine.cl", "kernel void scale( {");
    const Finished broken = capture(openClClient(program), {"--override", "scale=" + file});
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, HasSubstr("mine.cl: the override does not build"));
}

TEST_F(Capturing, WhatAnOverrideOrASnapshotMayLoseIsSaid)
{
    const std::string onlyA = scratch.write("a.cl", "kernel void a(global int* o) {}").utf8();
    scratch.write("h.h", "");
    EXPECT_EQ(client(R"(
program = build("kernel void a(global int* o) {} kernel void b() {}")
print(program.a.get_info(cl.kernel_info.PROGRAM).int_ptr == program.int_ptr)
loose = cl.CommandQueue(ctx, properties=cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE); gate = cl.UserEvent(ctx)
build('#define H "h.h"\n#include H\n' + SCALE, "-I .").scale(loose, (8,), None, ints, np.int32(2), wait_for=[gate])
gate.set_status(0); loose.finish())",
                  {"--override", "a=" + onlyA, "--override", "b=" + scratch.write("b.cl", "//").utf8()}),
        "True\n");
    EXPECT_THAT(messages,
        AllOf(HasSubstr("a.cl: replaces a whole source, but lacks these of its kernels: b"),
            HasSubstr("b.cl: was not used, as"), Not(HasSubstr("built no kernel")),
            HasSubstr("0001 may expect the wrong output"), HasSubstr("a header that a macro names")));
    refusal("usage", {"capture", out, "--kernel", "a"});
}

TEST_F(Capturing, TwoProgramsWithOneKernelNameStayApart)
{
    const std::string program = R"(
for factor, options in ((2, ""), (3, "-DA"), (3, "-DB")):
    build("kernel void k(global int* o) { o[get_global_id(0)] *= %d; }" % factor, options).k(queue, (64,), None, ints)
print(read(ints)[1]))";
    EXPECT_EQ(client(program), "18\n");
    const text::Json first = summary();
    ASSERT_EQ(first["kernels"].size(), 2U);
    const std::string tripling = first["builds"][1]["source"];
    for (const text::Json& kernel : first["kernels"]) {
        EXPECT_EQ(kernel["count"], kernel["source"] == tripling ? 2 : 1);
    }
    EXPECT_THAT(cli({"capture", out}).out, testing::ContainsRegex("k \\([0-9a-f]{8}\\) takes"));

    const std::string mine =
        scratch.write("mine.cl", "kernel void k(global int* o) { o[get_global_id(0)] *= 5; }").utf8();
    const std::string bySource = tripling + "=" + mine;
    // The second time, the capture in this folder no longer has that file.
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(client(program, {"--override", bySource}), "50\n");
        EXPECT_THAT(summary()["problems"], IsEmpty());
    }
    // This source is the override's own text.
    const std::string overridden = summary()["builds"][1]["source"];
    const std::string next =
        scratch.write("next.cl", "kernel void k(global int* o) { o[get_global_id(0)] *= 7; }").utf8();
    EXPECT_EQ(client(program, {"--override", overridden + "=" + next}), "98\n");

    EXPECT_EQ(client(program, {"--override", next + "=" + mine}), "18\n");
    EXPECT_THAT(messages, HasSubstr("built no source with the text"));
    EXPECT_EQ(client(program, {"--override", "k=" + mine}), "125\n");
    EXPECT_THAT(messages, HasSubstr("has replaced different sources that define k"));
}

TEST_F(Capturing, ACallbackMayLaunch)
{
    EXPECT_EQ(client(R"(
kernel, done = build(SCALE).scale, threading.Event()
def later(status): kernel(queue, (32,), None, ints, np.int32(5)); done.set()
kernel(queue, (64,), None, ints, np.int32(2)).set_callback(cl.command_execution_status.COMPLETE, later)
done.wait(); print(read(ints)[1]))"),
        "10\n");
    EXPECT_EQ(expectReplays(), 2U);
}

TEST_F(Capturing, ACrashingKernelIsNamedAndItsInputsAreKept)
{
    const Finished run = capture(openClClient(R"(build(SCALE).scale(queue, (64,), None, ints, np.int32(2))
build("kernel void wild(global volatile int* o) { o[1UL << 44] = 1; }").wild(queue, (1,), None, ints).wait())"));
    EXPECT_EQ(run.status, 139);
    EXPECT_THAT(run.err, HasSubstr("without a time: 1, the first of them of wild"));
    EXPECT_EQ(expectReplays(1), 2U);
    refusal("crash", {"run", out / "launches/0002-wild.json", onCpu});
}

TEST_F(Capturing, ItOpensAfterTheRecorderIsKilledOrTheDiskIsFull)
{
    const std::string launched = "kernel = build(SCALE).scale; kernel(queue, (64,), None, ints, np.int32(2)).wait()\n";
    EXPECT_ANY_THROW(capture(openClClient(launched + "os.kill(os.getppid(), 9); os.kill(os.getpid(), 9)")));
    EXPECT_THAT(summary()["problems"][0]["message"].get<std::string>(), HasSubstr("was not closed"));
    EXPECT_EQ(expectReplays(), 1U);

    EXPECT_EQ(client(launched + R"(import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100000, 100000))
for _ in range(5000): kernel(queue, (64,), None, ints, np.int32(1))
print(read(ints)[1]))"),
        "2\n");
    EXPECT_THAT(messages, HasSubstr("stopped early"));
    EXPECT_GT(summary()["kernels"][0]["count"], 500);
    EXPECT_EQ(expectReplays(), 1U);
}

TEST_F(Capturing, WordsPassUnchangedAndALayerThatNeverLoadsIsReported)
{
    const Finished run = capture({"printf", "%s|", "[a]", "", "--json", "--", "$HOME", "-o"});
    EXPECT_EQ(run.out, "[a]||--json|--|$HOME|-o|");
    EXPECT_THAT(run.err, HasSubstr("layer did not load"));
    EXPECT_THAT(capture({"./absent"}).err, HasSubstr("no program that can be run"));
    scratch.write("project/data/mine", "mine");
    EXPECT_THAT(cli({"capture", "-o", scratch / "project", "--", "true"}).err, HasSubstr("choose another folder"));
}

TEST_F(Capturing, TheCommandLineOfARequestRecordsWithItsSettings)
{
    const kernels::CaptureRequest request{.folder = out,
        .command = {"printf", "%s|", "-o", "a b"},
        .settings = {.budgetBytes = 3 * os::mebibyte / 2, .chosen = {{"scale", 2}}, .refusesBinaries = true},
        .changes = {.overrides = {.byKernel = {{"scale", scratch.write("mine.cl", "//")}}}}};
    const std::vector<std::string> words = kernels::commandLine(request).words();
    EXPECT_EQ(cli({words.begin(), words.end()}).out, "-o|a b|");
    const kernels::CaptureManifest manifest = ok(kernels::loadManifest(out));
    EXPECT_EQ(manifest.command, request.command);
    EXPECT_EQ(manifest.settings.budgetBytes, request.settings.budgetBytes);
    EXPECT_EQ(kernels::choiceText(manifest.settings.chosen.at(0)), "scale:2");
    EXPECT_TRUE(manifest.settings.refusesBinaries);
    EXPECT_EQ(manifest.settings.overrides.at(0).file, (scratch / "mine.cl").utf8());
}

TEST_F(Capturing, ClpeakIsTimedInFull)
{
    EXPECT_EQ(capture({"clpeak", "-p", "0", "-d", "0", "--kernel-latency"}, {"--no-snapshots"}).status, 0);
    EXPECT_EQ(summary()["kernels"][0]["timed"], 20'002);
    EXPECT_THAT(launches(), IsEmpty());
}

TEST_F(Capturing, FfmpegsImagesReplay)
{
    const Words arguments{"-v", "error", "-init_hw_device", "opencl", "-f", "lavfi", "-i", "testsrc=d=0.1:s=64x48",
        "-vf", "format=yuv420p,hwupload,avgblur_opencl,hwdownload,format=yuv420p", "-f", "md5", "-"};
    Words command{"ffmpeg"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const std::string plain = runProgram("ffmpeg", arguments).out;
    EXPECT_THAT(plain, StartsWith("MD5="));
    EXPECT_EQ(capture(command).out, plain);
    EXPECT_EQ(expectReplays(2), 4U);
}

TEST_F(Capturing, OpenCvShowsItsSourcesDespiteItsCache)
{
    const std::string script =
        "import cv2, numpy\n"
        "print(cv2.GaussianBlur(cv2.UMat(numpy.arange(4096, dtype='u1').reshape(64, 64)), (7, 7), 2).get().sum())";
    const std::vector<std::string> environment{"OPENCV_OPENCL_DEVICE=:CPU:0"};
    const std::string plain = runProgram("/usr/bin/python3", {"-c", script}, environment).out;
    EXPECT_EQ(capture({"/usr/bin/python3", "-c", script}, {}, environment).out, plain);
    EXPECT_GE(expectReplays(), 1U);
}

TEST_F(Capturing, ClBlastsTypedefsBecomeFloats)
{
    EXPECT_EQ(capture({"clblast_tuner_xaxpy", "-n", "4096", "-runs", "1"}, {"--kernel", "XaxpyFastest:0"},
                  {"POCL_MAX_WORK_GROUP_SIZE=64"})
                  .status,
        0);
    ASSERT_EQ(expectReplays(), 1U);
    EXPECT_EQ(launches()[0]["args"][2]["buffer"], "f32");
}

} // namespace
} // namespace ks::test
