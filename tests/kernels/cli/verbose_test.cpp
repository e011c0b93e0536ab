#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/ssh_server.h"

namespace ks::test {
namespace {

using testing::ContainsRegex;

class Verbose : public Launches {
protected:
    /// No device takes a sub-buffer that starts at its fourth byte.
    std::string refusedLaunch() const
    {
        return launchOf("",
            R"({"defines": {"TILE": 8}, "args": [{"name": "out", "buffer": "i32", "count": 64, "byte_offset": 4}]})");
    }

    std::string refusedCall =
        R"(opencl: \[[0-9]+\] clCreateSubBuffer failed with -13 \(CL_MISALIGNED_SUB_BUFFER_OFFSET\))";
};

TEST_F(Verbose, ALaunchThatTheDriverRefusesShowsTheWorkerTheDeviceTheBuildAndTheCall)
{
    const Finished quiet = cli({"run", refusedLaunch(), onCpu, "--json"});
    const Finished run = cli({"run", refusedLaunch(), onCpu, "--json", "--verbose"});
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, quiet.out);
    EXPECT_THAT(quiet.err, StartsWith("error: argument 0"));
    EXPECT_THAT(run.err,
        AllOf(StartsWith("Kernelscope log: version "),
            ContainsRegex(R"(process: \[[0-9]+\] started: .*/kernelscope-worker)"),
            ContainsRegex("uses device [0-9]+: .+; platform Portable Computing Language; driver [0-9]"),
            ContainsRegex("with options: .*-DTILE=8"), ContainsRegex(refusedCall),
            HasSubstr("ended with exit status 0"), HasSubstr(quiet.err)));
}

TEST_F(Verbose, ItStandsBeforeOrAfterAnyCommandAndIsInTheHelp)
{
    const std::string heading = "Kernelscope log: ";
    const Finished quiet = cli({"devices"});
    for (const Finished& run : {cli({"--verbose", "devices"}), cli({"devices", "--verbose"})}) {
        EXPECT_EQ(run.out, quiet.out);
        EXPECT_THAT(run.err, AllOf(StartsWith(heading), HasSubstr("platform Portable Computing Language")));
    }
    EXPECT_THAT(cli({"overrides", "--verbose", "list"}, {}, scratch.path()).err, StartsWith(heading));
    EXPECT_THAT(
        cli({"store", "--verbose", "build", "absent", "-o", "out"}, {}, scratch.path()).err, StartsWith(heading));
    EXPECT_THAT(cli({"--help"}).out, HasSubstr("--verbose"));
    EXPECT_THAT(cli({"store", "add", "--help"}).out, HasSubstr("--verbose"));

    const Finished captured = cli({"capture", "-o", scratch / "capture", "--", "printf", "%s", "--verbose"});
    EXPECT_EQ(captured.out, "--verbose");
    EXPECT_THAT(captured.err, Not(HasSubstr(heading)));
}

TEST_F(Verbose, CallsThatTheWorkerToleratesAreThereToo)
{
    const std::string noDrivers = "OCL_ICD_VENDORS=" + scratch.path().utf8();
    EXPECT_THAT(cli({"--verbose", "devices"}, {noDrivers}).err,
        AllOf(HasSubstr("variable " + noDrivers),
            HasSubstr("clGetPlatformIDs failed with -1001 (CL_PLATFORM_NOT_FOUND_KHR)")));
    EXPECT_THAT(cli({"--verbose", "devices"}, {"OCL_ICD_VENDORS=pocl.icd", "POCL_DEVICES=none"}).err,
        HasSubstr("clGetDeviceIDs failed with -1 (CL_DEVICE_NOT_FOUND)"));
}

TEST_F(Verbose, ACrashLeavesWhatCameBeforeItAndTheSignal)
{
    const std::string crashing = launchOf("((volatile global int*)out)[(1UL << 44) + i] = 1;");
    EXPECT_THAT(cli({"--verbose", "run", crashing, onCpu}).err,
        AllOf(HasSubstr("with options: "), ContainsRegex(R"(process: \[[0-9]+\] ended with signal 11)")));
}

TEST_F(Verbose, OclgrindsFindingsAreTheSameAndInTheLog)
{
    const std::string launch = launchOf("out[i + 1] = 0;");
    const Finished run = cli({"check", launch, "--json", "--verbose"});
    EXPECT_EQ(run.out, cli({"check", launch, "--json"}).out);
    EXPECT_EQ(run.json()["findings"].size(), 1U);
    EXPECT_THAT(run.err, ContainsRegex(R"(stderr: \[[0-9]+\] Invalid write of size 4)"));
}

TEST_F(Verbose, ARemoteWorkerShowsItsSshCommandAndItsCalls)
{
    SshServer server;
    server.installWorker("echo said over there >&2; exec " + SshServer::worker());
    EXPECT_THAT(cli({"--verbose", "run", refusedLaunch(), onCpu, "--remote=far"}).err,
        AllOf(ContainsRegex("started: .*ssh'? -T .* -- far .*KERNELSCOPE_IDLE_SECONDS=600; .* kernelscope-worker"),
            ContainsRegex(R"(stderr: \[[0-9]+\] said over there)"), ContainsRegex(refusedCall)));
}

} // namespace
} // namespace ks::test
