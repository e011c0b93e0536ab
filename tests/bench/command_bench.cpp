#include "core/os/child_process.h"
#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"

#include <QElapsedTimer>
#include <QProcess>

namespace ks::bench {

QString cliProgram()
{
    return text::toQString(os::programFolder() / "kernelscope-cli");
}

Finished run(const QStringList& command, const Path& folder)
{
    QProcess process;
    process.setWorkingDirectory(text::toQString(folder));
    process.setStandardOutputFile(QProcess::nullDevice());
    QElapsedTimer timer;
    timer.start();
    process.start(command.front(), command.mid(1));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error(
            command.join(' ').toStdString() + " failed: " + process.readAllStandardError().toStdString());
    }
    return {static_cast<double>(timer.nsecsElapsed()) / 1e9, process.readAllStandardError()};
}

double ratioOf(const QStringList& ours, const QStringList& peer, const Path& folder, int rounds)
{
    double ourBest = HUGE_VAL;
    double peerBest = HUGE_VAL;
    for (int round = 0; round < rounds; ++round) {
        ourBest = std::min(ourBest, run(ours, folder).seconds);
        peerBest = std::min(peerBest, run(peer, folder).seconds);
    }
    return ourBest / peerBest;
}

double peakMebibytes(const QStringList& command, const Path& folder)
{
    return run(QStringList{"time", "--format", "%M"} + command, folder).messages.trimmed().toDouble() / 1024;
}

bool measureStores(const Path& scratch)
{
    makeSparseStore(scratch / "big", 1024, 2 * os::mebibyte);
    makeSparseStore(scratch / "small", 1024, 1024);
    const bool opens = report("opening a 2 GiB store, against a 1 MiB one",
        ratioOf({cliProgram(), "inspect", "--json", "big"}, {cliProgram(), "inspect", "--json", "small"}, scratch), 2,
        "x");

    return report("peak memory while verifying it", peakMebibytes({cliProgram(), "verify", "--json", "big"}, scratch),
               64, " MiB")
        && opens;
}

bool measureVerify(const Path& scratch)
{
    makePacks(scratch, 20'000, 200'000);
    const QString pipeline = R"(jq -r '.sha256 + "  " + .binFileName + .binFileSuffix' *.json | sha256sum --quiet -c)";
    return report("verifying 20,000 packs, against jq | sha256sum -c",
        ratioOf({cliProgram(), "verify", "--json", "."}, {"sh", "-c", pipeline}, scratch), 0.75, "x");
}

bool measureWine(const Path& scratch)
{
    makePacks(scratch / "packs", 20'000, 200'000);
    qputenv("WINEPREFIX", (scratch / "wine").utf8().c_str());
    qputenv("WINEDEBUG", "-all");
    qputenv("WINEDLLOVERRIDES", "mscoree,mshtml=");
    // The server stays between the runs, so that its start is in none of them.
    run({"sh", "-ec", R"(unzip -q "$0"/dist/*-windows-x64.zip; mv kernelscope-* windows; mkdir wine
            exec >/dev/null 2>&1; wineserver --persistent=60; wineboot --init)",
            KERNELSCOPE_SOURCE},
        scratch);
    const double ratio = ratioOf({"wine", "windows/bin/kernelscope-cli.exe", "verify", "--json", "packs"},
        {cliProgram(), "verify", "--json", "packs"}, scratch, 3);
    run({"wineserver", "--kill"}, scratch);
    return report("verifying 20,000 packs under wine, against the build for Linux", ratio, 40, "x");
}

bool measureExplain(const Path& scratch)
{
    makeTrace(scratch / "long.jsonl", 1'000'000);
    makeTrace(scratch / "short.jsonl", 100'000);
    const QStringList explain{cliProgram(), "explain", "--json", "long.jsonl"};

    const std::array within{report("explaining a million requests, against jq parsing them",
                                ratioOf(explain, {"jq", "empty", "long.jsonl"}, scratch, 3), 0.5, "x"),
        report("against a tenth as many",
            ratioOf(explain, {cliProgram(), "explain", "--json", "short.jsonl"}, scratch, 3), 15, "x"),
        report("peak memory", peakMebibytes(explain, scratch), 256, " MiB")};
    return std::ranges::count(within, false) == 0;
}

bool measureProfiles(const Path& scratch)
{
    makeProfile(scratch / "long_ascend_pt", 1'000'000, 0);
    for (int rank = 0; rank < 16; ++rank) {
        makeProfile(scratch / "ranks" / (std::to_string(rank) + "_ascend_pt"), 100'000, rank);
    }
    const QStringList explain{cliProgram(), "explain", "--json", "long_ascend_pt"};
    const QStringList ranks{cliProgram(), "explain", "--json", "ranks"};
    const std::array within{
        report("explaining a profile of a million events, against jq parsing its timeline",
            ratioOf(explain, {"jq", "empty", "long_ascend_pt/ASCEND_PROFILER_OUTPUT/trace_view.json"}, scratch, 3),
            0.25, "x"),
        report("peak memory", peakMebibytes(explain, scratch), 256, " MiB"),
        report("sixteen ranks, against the same on one core",
            ratioOf(ranks, QStringList{"taskset", "1"} + ranks, scratch, 3), 0.75, "x")};
    return std::ranges::count(within, false) == 0;
}

} // namespace ks::bench
