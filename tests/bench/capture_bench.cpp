#include "core/base/native_path.h"

#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"
#include "tests/support/ssh_server.h"

#include <QRegularExpression>

namespace ks::bench {
namespace {

/// The medians of runs taken in turns.
double medianRatio(const std::function<double()>& ours, const std::function<double()>& peer)
{
    constexpr std::size_t runs = 15;
    std::array<std::vector<double>, 2> times;
    for (std::size_t turn = 0; turn < runs; ++turn) {
        times[0].push_back(ours());
        times[1].push_back(peer());
    }
    for (std::vector<double>& each : times) {
        std::ranges::sort(each);
    }
    return times[0][runs / 2] / times[1][runs / 2];
}

QStringList captured(const QStringList& command)
{
    return QStringList{cliProgram(), "capture", "--no-snapshots", "-o", "out", "--"} + command;
}

} // namespace

bool measureCapture(const Path& scratch)
{
    const QStringList clpeak{"clpeak", "-p", "0", "-d", "0", "--kernel-latency"};
    run(clpeak, scratch);
    run(captured(clpeak), scratch);
    const bool quick = report("clpeak --kernel-latency under capture, against alone",
        medianRatio(
            [&] { return run(captured(clpeak), scratch).seconds; }, [&] { return run(clpeak, scratch).seconds; }),
        1.2, "x");

    const auto peakKib = [&](int launches) {
        const QStringList program{"/usr/bin/time", "-f", "peak %M",
            text::toQString(os::programFolder() / "kernelscope-bare-loop"), "idle.cl", "1", QString::number(launches),
            "", "1"};
        return QRegularExpression(R"(peak (\d+))")
            .match(run(captured(program), scratch).messages)
            .captured(1)
            .toDouble();
    };
    std::ofstream(toNative(scratch / "idle.cl")) << "kernel void k(global float* out) {}";
    peakKib(1);
    return report("peak memory of a captured program over a million launches, against 10,000",
               peakKib(1'000'000) / peakKib(10'000), 1.1, "x")
        && quick;
}

bool measureRemote(const Path& scratch)
{
    qputenv("POCL_CACHE_DIR", text::toQString(scratch / "pocl").toUtf8());
    const test::SshServer server;
    const QString launch =
        text::toQString(os::programFolder().parent() / "share/kernelscope/samples/matmul/matmul.json");
    const QStringList local{cliProgram(), "profile", launch, "--samples", "100"};
    const QStringList remote = local + QStringList{"--remote", "far"};
    // "Once connected": later sessions share this one's connection.
    QProcess master;
    master.start("ssh", {"-M", "-N", "-T", "far"});
    run(remote, scratch);
    const bool within = report("profiling through ssh on loopback, against locally",
        medianRatio([&] { return run(remote, scratch).seconds; }, [&] { return run(local, scratch).seconds; }), 1.2,
        "x");
    master.kill();
    master.waitForFinished();
    qunsetenv("POCL_CACHE_DIR");
    return within;
}

bool measureRemoteFiles(const Path& scratch)
{
    const test::SshServer server;
    makePacks(scratch / "packs", 20'000, 200'000);
    const QString folder = text::toQString(scratch / "packs");
    const QString copyFirst = R"(mkdir copy && ssh -T far tar -C "$1" -cf - . | tar -C copy -xf - &&
        "$0" verify --json copy && rm -r copy)";
    return report("verifying 20,000 packs through ssh on loopback, against copying them with tar first",
        ratioOf({cliProgram(), "verify", "--json", "far:" + folder}, {"sh", "-c", copyFirst, cliProgram(), folder},
            scratch, 3),
        2, "x");
}

} // namespace ks::bench
