#include "core/os/child_process.h"
#include "core/runtime/protocol/messages.h"
#include "core/tensor/host_tensor.h"
#include "core/text/qt_text.h"
#include "core/workspace/workspace.h"
#include "tests/kernels/cli/launch_fixture.h"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST_F(Launches, TheSavedOutputIsOneApplicationOfTheKernel)
{
    const Finished run = cli(
        {"run", launchOf(R"(out[i] *= 2; if (i == 3) printf("item %d\n", i);)"), "--save", scratch / "out", "--json"});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(std::pair(run.json()["verified"], run.json()["printf"]), std::pair(text::Json(), text::Json("item 3\n")));
    EXPECT_GT(run.json()["time_ns"], 0);
    const tensor::HostTensor saved = ok(tensor::parseNpy(contentOf(scratch / "out/out.npy")));
    EXPECT_EQ(tensor::loadElement(saved.type, saved.element(63)), 126);
}

TEST_F(Launches, SavingNeverWritesOverAFileThatTheLaunchReads)
{
    ASSERT_EQ(cli({"run", launchOf(""), "--save", scratch.path()}).status, 0);
    const std::string reference = contentOf(scratch / "out.npy");
    const std::string launch =
        launchOf("out[i] = 0;", R"({"args": [{"name": "out", "buffer": "i32", "expect": {"file": "out.npy"}}]})");
    EXPECT_THAT(
        refusal("usage", {"run", launch, "--save", scratch.path()}), HasSubstr("out.npy: is read by this launch"));
    EXPECT_EQ(contentOf(scratch / "out.npy"), reference);
}

TEST_F(Launches, TheKernelSeesTheHeadersAndDefinesThatTheLaunchDoes)
{
    scratch.write("inc/a.h", "#define FOUND 1\n");
    const std::string launch = launchOf(
        "#if __has_include(\"a.h\")\n/* why */ #include \"a.h\"\n#endif\nout[i] = FOUND * P * 2 + O;",
        R"({"include": "inc", "defines": {"P": "4+4", "O": "010"}, "args": [{"buffer": "i32", "count": 64, "expect": {"fill": "P * 2 + O"}}]})");
    EXPECT_EQ(cli({"run", launch, "--json"}).json()["verified"], true);
    EXPECT_THAT(refusal("build", {"run", launchOf("#define H \"a.h\"\n#include H", R"({"include": "inc"})")}),
        HasSubstr("a.h is there, but"));
}

TEST_F(Launches, LikelyMistakesInTheArgumentsAreWarnedOf)
{
    const std::string launch = launchOf("", R"({"args": [{"name": "y", "buffer": "i32", "count": 64},
        {"name": "cols", "scalar": "i32", "value": 3}, {"name": "rows", "scalar": "i32", "value": 7}]})");
    scratch.write("k.cl", "kernel void k(global float* y, int rows, int cols) {}");
    EXPECT_THAT(cli({"run", launch}).err,
        AllOf(HasSubstr("named cols, but goes to the kernel's rows"),
            HasSubstr("buffer of i32, but the kernel reads it as float*")));
}

TEST_F(Launches, ABufferOfAnotherFloatTypeIsWarnedOf)
{
    EXPECT_THAT(
        cli({"run",
                launchOfSource("kernel void k(global float* y) {}", R"({"args": [{"buffer": "f64", "count": 1}]})")})
            .err,
        HasSubstr("buffer of f64"));
}

TEST_F(Launches, AKernelThatWritesHalfItsOutputFails)
{
    EXPECT_EQ(cli({"run", launchOf("out[i] = i;", expectingIota), "--json"}).json()["verified"], true);
    const Finished half = cli({"run", launchOf("if (i >= 32) out[i] = i;", expectingIota)});
    EXPECT_EQ(half.status, 1);
    EXPECT_THAT(
        half.out, HasSubstr("32 of 64 elements are wrong; element 0 is -1515870811 (as if never written), not 0"));
}

TEST_F(Launches, AWriteOutsideABufferIsCaught)
{
    const Finished run = cli({"run", launchOf("out[i + 1] = 1; out[-2] = 1;")});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("written 4 bytes past its end, written 8 bytes before its start"));
}

TEST_F(Launches, AnOverrideOrAWorkspacesEditReplacesTheSource)
{
    const std::string launch = launchOf("out[i] = 0;", expectingIota);
    const std::string right = sourceOf("out[i] = i;");
    ok(workspace::saveWorkspace({{.overrides = {.texts = {{scratch / "k.cl", right}}}}}, scratch / "w"));
    EXPECT_EQ(cli({"run", launch}).status, 1);
    EXPECT_EQ(cli({"run", "--override", "k=" + scratch.write("mine.cl", right).utf8(), launch}).status, 0);
    EXPECT_EQ(cli({"run", launch, "--workspace", scratch / "w"}).status, 0);
}

TEST_F(Launches, ABuildErrorIsPlacedInTheUsersSourceOrHeader)
{
    EXPECT_THAT(refusal("build", {"run", launchOf("out[i] = nothing;", R"({"defines": {"T": "a b"}})")}),
        HasSubstr("/k.cl:3:10: "));
    scratch.write("my headers/step.h", "\nout[i] = STEP * i;\n");
    const std::string withHeader = launchOf("#include \"step.h\"", R"({"include": ["my headers"]})");
    EXPECT_THAT(refusal("build", {"run", withHeader}), HasSubstr("/my headers/step.h:2:10: "));
    EXPECT_EQ(cli({"run", launchOf("#include \"step.h\"", R"({"options": "-DSTEP=1 -I \"my headers\""})")}).status, 0);
}

TEST_F(Launches, ACrashAHangAndAMissingDriverCostAMessage)
{
    EXPECT_THAT(refusal("crash", {"run", launchOf("out[(long)(i + 1) << 40] = 1;"), onCpu}),
        HasSubstr("k (global 64, local 64) crashed"));
    EXPECT_THAT(refusal("timeout",
                    {"run", launchOf("while (((volatile global int*)out)[0] == 0) {}"), "--timeout", "0.5", onCpu}),
        HasSubstr("timed out after 0.5 s"));
    const std::vector<std::string> noDriver{"OCL_ICD_VENDORS=" + scratch.path().utf8()};
    EXPECT_THAT(refusal("device", {"run", launchOf("")}, noDriver), HasSubstr("no OpenCL device"));
    EXPECT_EQ(
        cli({"run", launchOf(""), "--dry-run", "--json"}, noDriver).json()["dispatches"][0]["global"].dump(), "[64]");
}

TEST_F(Launches, WhatTheDeviceCannotRunIsRefusedBeforehand)
{
    EXPECT_THAT(refusal("launch", {"run", launchOf("", R"({"local": [48]})")}), HasSubstr("48 does not divide"));
    EXPECT_THAT(refusal("launch", {"run", launchOf("", R"({"kernel": "other"})")}),
        HasSubstr("no kernel named other; it has k"));
    expectTooMuchLocalMemory(
        {"run", launchOf("volatile local int big[1 << 26]; big[i] = i; out[i] = big[63 - i];")}, "268435456");
}

TEST_F(Launches, FloodsOfKernelOutputAreCut)
{
    const text::Json json =
        cli({"run", launchOf(R"(for (int n = 0; n < 600; ++n) printf("%60d\n", n);)"), "--json"}).json();
    EXPECT_EQ(json["printf"].get<std::string>().size(), runtime::maxKernelOutputBytes);
    EXPECT_EQ(json["printf_cut"], true);
}

TEST_F(Launches, ADraftedLaunchRuns)
{
    scratch.write("d.cl",
        "kernel __attribute__((reqd_work_group_size(4, 2, 1))) void d(global float4* y, constant uchar* x, local "
        "short* t,"
        "uint n, float2 a) { if (get_global_id(0) < n) y[get_global_id(0)].x = a.y * x[0]; }");
    const Finished draft = cli({"new", "d.cl"}, {}, scratch.path());
    EXPECT_EQ(draft.json()["local"].dump(), "[4,2]");
    EXPECT_EQ(cli({"run", scratch.write("d.json", draft.out)}).status, 0);
}

TEST_F(Launches, AProfileTakesTheSamplesAskedForAndReadsBack)
{
    const std::string launch = launchOf("out[i] = i;", expectingIota);
    const text::Json taken = cli({"profile", launch, "--samples", "21", "-o", scratch / "new/p.json", "--json"}).json();
    auto samples = taken["samples_ns"].get<std::vector<double>>();
    ASSERT_EQ(samples.size(), 21U);
    std::ranges::sort(samples);
    EXPECT_EQ(taken["median_ns"], samples[10]);
    EXPECT_EQ(taken["ci_ns"], text::Json({samples[4], samples[16]}));
    EXPECT_EQ(cli({"profile", scratch / "new/p.json", "--json"}).json(), taken);
    EXPECT_THAT(refusal("usage", {"profile", launch, "-o", launch}), HasSubstr("is one of the inputs"));
}

TEST_F(Launches, ProfilesFormAHistoryAndAReportWithEveryPlot)
{
    const std::string launch =
        launchOf("local int tile[64]; tile[i] = i; barrier(CLK_LOCAL_MEM_FENCE); out[i] = tile[63 - i];",
            R"({"work": {"operations": "64 * 2"}})");
    const text::Json cold =
        cli({"profile", launch, "--samples", "3", "--cold", "-o", scratch / "p.json", "--json"}).json();
    EXPECT_EQ(cold["caches"], "cold");
    EXPECT_EQ(cold["resources"][0]["local_bytes"], cpuIsPocl6() ? text::Json() : text::Json(256));
    EXPECT_THAT(cli({"profile", scratch / "p.json"}).out, HasSubstr(cpuIsPocl6() ? "does not tell" : "256 B local"));
    EXPECT_GT(cold["peaks"]["operations_per_s"], 1e6);
    EXPECT_EQ(cli({"profile", launch, "--samples", "3", "--no-history"}).status, 0);
    const text::Json hot = cli({"profile", launchOf("out[i] = 1;"), "--samples", "3", "--json"}).json();

    const text::Json history = cli({"history", launch, "--json"}).json()["profiles"];
    ASSERT_EQ(history.size(), 2U);
    EXPECT_EQ(
        std::pair(history[0]["median_ns"], history[1]["median_ns"]), std::pair(cold["median_ns"], hot["median_ns"]));
    EXPECT_NE(history[0]["source_sha256"], history[1]["source_sha256"]);
    ASSERT_EQ(cli({"report", scratch / "p.json", "-o", scratch / "p.html"}).status, 0);
    EXPECT_THAT(contentOf(scratch / "p.html"),
        AllOf(HasSubstr(">Histogram<"), HasSubstr(">Samples in order<"), HasSubstr(">Dispatch timeline<"),
            HasSubstr(">Roofline<")));
}

TEST_F(Launches, WrongElementsAreListedAndMapped)
{
    const std::string launch = launchOf("out[i] = i == 9 ? -1 : i;", expectingIota);
    EXPECT_EQ(cli({"run", launch, "--table", "wrong", "--csv", "--report", scratch / "run.html"}).out,
        "\"Element\",\"Is\",\"Expected\"\r\n\"out[9]\",-1,9\r\n");
    EXPECT_THAT(contentOf(scratch / "run.html"),
        AllOf(HasSubstr(R"x(fill="rgb(226,44,44)"><title>out[9] is -1, not 9<)x"), HasSubstr("<title>out[10] is 10<")));
    EXPECT_THAT(refusal("usage", {"run", launch, "--report", launch}), HasSubstr("is one of the inputs"));
}

TEST_F(Launches, DevicesAreListedWithTheirLimits)
{
    const text::Json first = cli({"devices", "--json"}).json()["devices"][0];
    EXPECT_EQ(first["index"], 0);
    EXPECT_GT(first["max_work_group"], 0);
    EXPECT_THAT(cli({"devices"}).out, HasSubstr(first["name"].get<std::string>()));
    EXPECT_THAT(refusal("device", {"run", launchOf(""), "--device", "77"}), HasSubstr("the devices are 0: "));
}

TEST(Worker, LinksNoQtAndTheProgramsNoOpenCl)
{
    EXPECT_THAT(runProgram("ldd", {os::programFolder() / "kernelscope-worker"}).out,
        AllOf(HasSubstr("libOpenCL"), Not(HasSubstr("Qt"))));
    EXPECT_THAT(runProgram("ldd", {os::programFolder() / "kernelscope-cli"}).out,
        AllOf(HasSubstr("Qt6Core"), Not(HasSubstr("Qt6Gui")), Not(HasSubstr("libOpenCL"))));
}

TEST(Worker, EndsWithItsInputEvenInsideAnEndlessKernel)
{
    QProcess worker;
    worker.setProgram(text::toQString(os::programFolder() / "kernelscope-worker"));
    worker.start();
    const text::Json devices = cli({"devices", "--json"}).json()["devices"];
    const auto cpu = std::ranges::find(devices, "cpu", [](const text::Json& device) { return device["type"]; });
    ASSERT_NE(cpu, devices.end());
    const auto send = [&](const runtime::WorkerRequest& request) {
        worker.write(QByteArray::fromStdString(runtime::encodeFrame(request)));
    };
    send(runtime::Build{(*cpu)["index"], {"kernel void k(volatile global int* x) { while (*x == 0) {} }"}});
    send(runtime::Allocate{(*cpu)["index"], {{"x", tensor::ElementType::I32, 1}}});
    send(runtime::Prepare{1, 2, {{"k", {1}, {}, {}, {{"x", runtime::BufferArgument{0}}}}}});
    const QByteArray prepared = QByteArray::fromStdString(runtime::encodeFrame(runtime::Reply(runtime::Kept{3})));
    for (QByteArray heard; !heard.endsWith(prepared); heard += worker.readAll()) {
        ASSERT_TRUE(worker.waitForReadyRead(120'000));
    }
    send(ks::runtime::Run{3, 3'600'000});
    EXPECT_FALSE(worker.waitForFinished(1000));
    worker.closeWriteChannel();
    EXPECT_TRUE(worker.waitForFinished(60'000));
}

} // namespace
} // namespace ks::test
