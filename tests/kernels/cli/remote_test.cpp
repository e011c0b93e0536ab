#include "core/base/native_path.h"

#include "core/os/output_file.h"
#include "core/runtime/protocol/messages.h"
#include "core/tensor/host_tensor.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/ssh_server.h"

#include <sched.h>
#include <thread>

namespace ks::test {
namespace {

class Remote : public Launches {
protected:
    static bool eventually(const std::function<bool()>& condition)
    {
        for (int tries = 0; tries < 1200 && !condition(); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        return condition();
    }

    std::string tunable() const
    {
        return launchOf("out[i] = i + (V == 3);",
            R"({"defines": {"V": 1}, "tune": {"defines": {"V": [1, 2, 3]}, "local": [[16], [64]]}})");
    }

    SshServer server;
    std::string far = "--remote=far";
};

TEST_F(Remote, EveryCommandWorksThereAndBuffersCrossOnce)
{
    server.installWorker("tee -a ~/sent | " + SshServer::worker());
    const std::string launch = launchOf("out[i] = i;", expectingIota);
    EXPECT_EQ(answer({"devices", far})["devices"][0]["name"], answer({"devices"})["devices"][0]["name"]);
    const auto ranThere = [&](const char* body) {
        return contentOf(server.home() / "sent").find(body) != std::string::npos;
    };
    EXPECT_EQ(answer({"run", launch, far})["verified"], true);
    EXPECT_TRUE(ranThere("out[i] = i;"));
    EXPECT_EQ(answer({"ab", launch, far, "--override", "k=" + scratch.write("b.cl", sourceOf("out[i] = 1;")).utf8()},
                  1)["outputs_match"],
        false);
    EXPECT_TRUE(ranThere("out[i] = 1;"));
    EXPECT_EQ(answer({"check", launchOf("out[i + 1] = 0;"), far}, 1)["findings"][0]["line"], 3);
    EXPECT_TRUE(ranThere("out[i + 1] = 0;"));

    const std::string values(1U << 20U, 'x');
    scratch.write("big.npy", tensor::npyHeader({tensor::ElementType::I32, {values.size() / 4}}) + values);
    std::filesystem::remove(toNative(server.home() / "sent"));
    const std::string big =
        launchOf("out[i] = i;", R"({"args": [{"name": "out", "buffer": "i32", "init": {"file": "big.npy"}}]})");
    EXPECT_EQ(answer({"profile", big, far, "--samples", "200"})["samples_ns"].size(), 200U);
    EXPECT_EQ(std::filesystem::file_size(toNative(server.home() / "sent")) / values.size(), 1U);
}

TEST_F(Remote, ACrashIsTheKernelsFaultAndNotTheLinks)
{
    EXPECT_THAT(refusal("crash", {"run", launchOf("((volatile global int*)out)[(1UL << 44) + i] = 1;"), far, onCpu}),
        HasSubstr("signal 11"));
}

TEST_F(Remote, WhatIsMissingThereIsNamed)
{
    EXPECT_THAT(refusal("device", {"devices", "--remote=stranger"}), HasSubstr("Host key verification failed"));
    server.installWorker("echo Your account has expired");
    EXPECT_THAT(refusal("device", {"devices", far}), HasSubstr("Your account has expired"));
    server.installWorker("echo Quota exceeded; yes");
    EXPECT_THAT(refusal("device", {"devices", far}), AllOf(HasSubstr("more than 1 MiB"), HasSubstr("Quota exceeded")));
    // The first release's worker has no magic word.
    const std::string oldHello = runtime::Encoder().frame(runtime::Reply(runtime::Hello{1}));
    server.installWorker("cat '" + scratch.write("hello", oldHello).utf8() + "'; cat >/dev/null");
    EXPECT_THAT(refusal("device", {"devices", far}),
        AllOf(HasSubstr("speaks protocol 1"), HasSubstr("kernelscope-cli copy-worker far")));
    server.installWorker("exit 127");
    EXPECT_THAT(refusal("device", {"devices", far}),
        AllOf(HasSubstr("far has no kernelscope-worker"), HasSubstr("kernelscope-cli copy-worker far")));
}

TEST_F(Remote, TheWorkerIsCopiedOnlyWhenAskedAndThenComesFirst)
{
    server.installWorker("exit 127");
    server.runAtLogin("echo Welcome");
    EXPECT_EQ(answer({"devices", far}, 2)["error"]["reason"], "no_worker");
    EXPECT_FALSE(os::exists(server.home() / ".local/lib"));

    const Path folder = answer({"copy-worker", "far"})["folder"].get<std::string>();
    EXPECT_EQ(folder.parent(), server.home() / ".local/lib/kernelscope");
    EXPECT_EQ(answer({"run", launchOf("out[i] = i;", expectingIota), far})["verified"], true);
    answer({"copy-worker", "far"});
    EXPECT_EQ(ok(os::listFolder(folder.parent(), {})).folders.size(), 1U);
}

TEST_F(Remote, AHostOfAnotherKindGetsThePackagesWorkerIfItStartsThere)
{
    const Path installed = scratch / "installed";
    ok(os::makeFolder(installed / "bin"));
    std::filesystem::copy(toNative(os::programFolder() / "kernelscope-cli"), toNative(installed / "bin"));
    const auto copy = [&] { return runProgram(installed / "bin/kernelscope-cli", {"copy-worker", "far"}); };
    const auto ship = [&](const std::string& worker) {
        std::filesystem::permissions(toNative(scratch.write("top/bin/kernelscope-worker", "#!/bin/sh\n" + worker)),
            std::filesystem::perms::owner_all);
        const Path archive =
            scratch.write("installed/share/kernelscope/workers/kernelscope-worker-1-riscv64.tar.gz", "");
        ASSERT_EQ(runProgram("tar", {"-czf", archive, "top"}, {}, scratch.path()).status, 0);
    };
    std::filesystem::permissions(toNative(scratch.write(server.home() / "other/uname", "#!/bin/sh\necho riscv64")),
        std::filesystem::perms::owner_all);
    server.runAtLogin("PATH=$HOME/other:$PATH");
    EXPECT_THAT(copy().err, HasSubstr("far is a machine of the kind riscv64, and this installation has no worker"));

    ship("echo 'GLIBC_2.99 not found' >&2; exit 1");
    EXPECT_THAT(copy().err, HasSubstr("it does not start there: GLIBC_2.99 not found"));
    EXPECT_TRUE(os::isEmpty(server.home() / ".local/lib/kernelscope"));

    ship("touch ~/shipped; exec " + SshServer::worker() + " \"$@\"");
    EXPECT_THAT(copy().out, StartsWith("Copied the worker for riscv64 to far:"));
    os::removeFile(server.home() / "shipped");
    answer({"devices", far});
    EXPECT_TRUE(os::exists(server.home() / "shipped"));
}

TEST_F(Remote, WhatTheFarShellPrintsIsSkipped)
{
    const std::string falseHello = runtime::Encoder().frame(runtime::Reply(runtime::Hello{1}));
    const Path noise = scratch.write("noise", falseHello + "Welcome\n" + std::string(100'000, '\0') + "\x7Fkernel");
    server.installWorker("cat '" + noise.utf8() + "'; exec " + SshServer::worker());
    EXPECT_EQ(answer({"run", launchOf("out[i] = i;", expectingIota), far})["verified"], true);
}

TEST_F(Remote, APrefixRunsInTheUsersShellAndVariablesStayText)
{
    server.installWorker(R"(printf '%s|%s|%s' "$LOADED" "$WRAPPED" "$TYPED" >~/seen; exec )" + SshServer::worker());
    const std::string typed = "it's $(touch ~/acted) `id` \"; ü";
    answer({"devices", far, "--remote-prefix", "export LOADED=1 && env WRAPPED=2", "--remote-env", "TYPED=" + typed});
    EXPECT_EQ(contentOf(server.home() / "seen"), "1|2|" + typed);
    EXPECT_FALSE(os::exists(server.home() / "acted"));
    answer({"devices", far, "--remote-prefix", "export LOADED=3"});
    EXPECT_EQ(contentOf(server.home() / "seen"), "3||");

    EXPECT_THAT(refusal("device", {"devices", far, "--remote-prefix", "module load absent"}),
        AllOf(HasSubstr("after the prefix \"module load absent\""), HasSubstr("not found")));
    EXPECT_THAT(refusal("usage", {"devices", far, "--remote-env", "A B=1"}), HasSubstr("NAME=VALUE"));
    EXPECT_THAT(refusal("usage", {"devices", "--remote-env", "A=1"}), HasSubstr("need --remote"));
}

TEST_F(Remote, ASchedulerThatPassesOnOnlyWholeLinesGetsOneWorker)
{
    const Path srun = scratch.write("srun", R"sh(#!/bin/sh
echo started >>~/allocations
"$@" | /usr/bin/python3 -c '
import sys
for line in sys.stdin.buffer: sys.stdout.buffer.write(line); sys.stdout.buffer.flush()'
)sh");
    std::filesystem::permissions(toNative(srun), std::filesystem::perms::owner_all);
    const std::string launch = launchOf("out[i] = i;", R"({"tune": {"local": [[8], [16], [32], [64]]}})");
    EXPECT_EQ(answer({"tune", launch, far, "--remote-prefix", "'" + srun.utf8() + "'"})["results"].size(), 4U);
    EXPECT_EQ(contentOf(server.home() / "allocations"), "started\n");
}

TEST_F(Remote, ItsOwnCoresSetTheNumberOfWorkers)
{
    server.installWorker("echo started >>~/workers; exec " + SshServer::worker());
    const std::string launch = launchOf("out[i] = i;", R"({"tune": {"local": [[8], [16], [32], [64]]}})");
    const std::string oneCore = "taskset --cpu-list " + std::to_string(::sched_getcpu());
    EXPECT_EQ(answer({"tune", launch, far, "--remote-prefix", oneCore})["results"].size(), 4U);
    EXPECT_EQ(contentOf(server.home() / "workers"), "started\n");
}

TEST_F(Remote, AWorkersSshNeverBecomesTheMaster)
{
    std::ofstream(toNative(server.home() / "config"), std::ios::app)
        << "ControlMaster auto\nPermitLocalCommand yes\nLocalCommand touch " << server.home() / "local" << "\n";
    server.installWorker("test -S ~/master && touch ~/shared; exec " + SshServer::worker());
    answer({"devices", far});
    EXPECT_FALSE(os::exists(server.home() / "shared"));
    EXPECT_FALSE(os::exists(server.home() / "local"));
}

TEST_F(Remote, TheDoctorExaminesTheFarMachineAndNamesNoHost)
{
    const Finished run = cli({"doctor", far, "--only=launch", "--only=capture", "--json", "--remote-env",
        "POCL_MARK=" + (server.home() / "far.d").utf8()});
    EXPECT_EQ(run.status, 0) << run.out;
    EXPECT_EQ(run.json()["environment"]["POCL_MARK"], "~/HOST.d");
    EXPECT_EQ(run.json()["checks"][2]["status"], "pass");
    EXPECT_EQ(run.json()["checks"][11]["status"], "skipped");
    refusal("device", {"doctor", "--remote=stranger"});
}

TEST_F(Remote, AHostIsNeverAnOptionOrShellText)
{
    for (const std::string host : {"-V", "far; true", "far$(true)", "far 'x'", "me@-far", ""}) {
        EXPECT_THAT(refusal("usage", {"devices", "--remote", host}), HasSubstr("no host name")) << host;
    }
}

TEST_F(Remote, ADroppedLinkKeepsTheResultsAndLeavesNoWorker)
{
    // The script's grandparent is the session's sshd.
    server.installWorker("echo $$ $(cut -d' ' -f4 /proc/$PPID/stat) >~/pids; tee ~/sent | " + SshServer::worker());
    const std::string launch = launchOf("while (V == 2 && ((volatile global int*)out)[0] == 0) {}",
        R"({"defines": {"V": 1}, "tune": {"defines": {"V": [1, 2]}}})");
    const Path results = scratch / "results.json";
    pid_t worker = 0;
    const std::jthread cutter([&] {
        pid_t session = 0;
        eventually([&] {
            return os::readFile(server.home() / "sent", os::mebibyte).value_or("").find("-DV=2") != std::string::npos;
        });
        std::ifstream(toNative(server.home() / "pids")) >> worker >> session;
        QProcess::execute("kill", {"-KILL", QString::number(session)});
    });
    EXPECT_EQ(answer({"tune", launch, onCpu, "--max-configs=1", "-o", results})["results"].size(), 1U);

    EXPECT_THAT(refusal("device", {"tune", launch, far, onCpu, "--timeout=200", "-o", results}),
        AllOf(HasSubstr("the link to far was lost"), HasSubstr("results so far are in")));
    EXPECT_EQ(answer({"tune", results})["results"].size(), 1U);
    EXPECT_TRUE(
        eventually([&] { return !std::filesystem::exists(toNative("/proc/" + std::to_string(worker) + "/fd/0")); }));
}

TEST_F(Remote, AGarbledOrStalledReplyIsNoConfigurationsCrash)
{
    const std::string sound = runtime::encodeGreeting({})
        + runtime::encodeFrame(runtime::Reply(runtime::DeviceList{{{.name = "far", .largestGroup = 64}}}));
    const std::string reply = runtime::encodeFrame(runtime::Reply(runtime::Built()));
    for (const std::string& last :
        {reply.substr(0, runtime::frameHeadSize) + std::string(reply.size() - runtime::frameHeadSize, 'x'),
            reply.substr(0, reply.size() - 1)}) {
        server.installWorker("cat '" + scratch.write("replies", sound + last).utf8() + "'; cat >/dev/null");
        EXPECT_THAT(refusal("device", {"build", launchOf(""), far}), HasSubstr("a reply from far is garbled"));
    }
}

TEST_F(Remote, AWorkerThatHearsNothingLeaves)
{
    const auto process = ok(os::ChildProcess::start(
        {os::programFolder() / runtime::workerProgram, {}, {{runtime::idleLimitVariable, "1"}}}));
    std::string nothing;
    EXPECT_EQ(process->read(1, nothing, std::chrono::steady_clock::now() + std::chrono::minutes(1), {}),
        os::ChildProcess::Outcome::Ended);
}

TEST_F(Remote, ATuningSpreadsOverLikeDevices)
{
    server.installWorker("tee -a ~/sent | " + SshServer::worker());
    const Finished run = cli({"tune", tunable(), onCpu, "--spread=far", "--workers=1", "--json"});
    EXPECT_THAT(run.err, HasSubstr("devices that share this tuning: 2"));
    EXPECT_EQ(run.json()["results"].size(), 6U);
    EXPECT_THAT(contentOf(server.home() / "sent"), HasSubstr("-DV="));

    server.installWorker("POCL_DEVICES=basic exec " + SshServer::worker());
    EXPECT_THAT(cli({"tune", tunable(), "--device=Portable", "--spread=far", "--spread=local"},
                    {"POCL_DEVICES=pthread pthread"})
                    .err,
        HasSubstr("fits several devices"));
    EXPECT_THAT(
        cli({"tune", tunable(), "--device=0", "--spread=far", "--spread=local"}, {"POCL_DEVICES=pthread pthread"}).err,
        AllOf(HasSubstr("far takes no part"), HasSubstr("share this tuning: 2")));
}

TEST_F(Remote, ShardsHoldEachConfigurationOnceAndMerge)
{
    const std::string launch = tunable();
    for (const int count : {2, 4}) {
        const Path merged = scratch / ("merged" + std::to_string(count));
        Words merge{"merge", "-o", merged};
        std::size_t results = 0;
        for (int shard = 1; shard <= count; ++shard) {
            const std::string name = std::to_string(shard) + "/" + std::to_string(count);
            merge.emplace_back((scratch / name).utf8());
            results += cli({"tune", launch, "--shard", name, "-o", merge.back(), "--json"}).json()["results"].size();
        }
        EXPECT_EQ(results, 6U);
        EXPECT_EQ(answer(merge)["results"].size(), 6U);
        const text::Json settled = answer({"tune", launch, "-o", merged});
        EXPECT_EQ(settled["finalists"].size(), 4U);
        EXPECT_NE(settled["best"]["defines"]["V"], 3);
    }
    EXPECT_THAT(cli({"merge", scratch / "1/2", "-o", scratch / "part"}).err, HasSubstr("without a result: 2 of 6"));
    EXPECT_THAT(refusal("input", {"merge", scratch / "1/2", frozenPath("tuning-1.json"), "-o", scratch / "mixed"}),
        HasSubstr("another source"));
    EXPECT_THAT(answer({"tune", launch, "--shard", "8/9"})["results"], IsEmpty());
    EXPECT_THAT(cli({"tune", launch, "--shard", "8/9"}).out, HasSubstr("No configuration was tried"));
    EXPECT_THAT(refusal("usage", {"tune", launch, "--shard", "3/2"}), HasSubstr("I/N"));
}

} // namespace
} // namespace ks::test
