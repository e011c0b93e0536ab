#include "core/base/strings.h"
#include "core/kernels/isa/nvidia/cuda_tools.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"

#include <QRegularExpression>

#include <iostream>

namespace ks::bench {
namespace {

/// The programs that the command starts, but for those that it asks for a version, as one line for a shell.
QString commandsRunBy(const QStringList& command, const Path& scratch)
{
    static const QRegularExpression started(R"(started: (?:cd \S+ && )?(?:TMPDIR=\S+ )?(.*))");
    QStringList commands;
    for (const QRegularExpressionMatch& match :
        started.globalMatch(run(command + QStringList{"--verbose"}, scratch).messages)) {
        if (!match.captured(1).contains("version", Qt::CaseInsensitive) || match.captured(1).contains("input.cl")) {
            commands << match.captured(1) + " >/dev/null 2>&1";
        }
    }
    return commands.join(" && ");
}

} // namespace

bool measureMetrics(const Path& scratch)
{
    makeMatmul(scratch / "1024.json", 1024);
    makeMatmul(scratch / "4096.json", 4096);
    // Plain Oclgrind runs two groups of the same launch, each of the same work as any other.
    const auto plain = [](const char* threads) {
        return QStringList{"oclgrind", "--quick", "--num-threads", threads, cliProgram(), "run", "1024.json", "--json"};
    };
    const QStringList two{cliProgram(), "metrics", "1024.json", "--groups", "2", "--json"};
    bool within = report("metrics of two groups of a 1024 x 1024 matmul, beside plain Oclgrind on one thread",
        ratioOf(two, plain("1"), scratch), 2, "x");
    // The plugin takes one thread, so that its sample is the same in every run. This is what that costs.
    std::cout << "      the same, beside it on two threads: " << ratioOf(two, plain("2"), scratch) << "x\n";
    for (const QString size : {"1024", "4096"}) {
        const Finished finished =
            run({"time", "--format", "%M", cliProgram(), "metrics", size + ".json", "--json"}, scratch);
        const std::string what = "metrics with the default budget, at N = " + size.toStdString();
        within = report(what, finished.seconds, 10, " s") && within;
        within = report(what, finished.messages.trimmed().split('\n').back().toDouble() / 1024, 512, " MiB") && within;
    }
    return within;
}

bool measureIsa(const Path& scratch)
{
    // The peer is a shell that runs the very commands of the vendor's that isa does.
    const std::string source =
        os::readFile(KERNELSCOPE_SOURCE "/tests/vectors/analysis/pressure.cl", os::mebibyte).value();
    os::writeScratchFile(scratch / "input.cl", source.substr(0, source.find("// An array")));
    bool within = true;
    for (const QString target : {"gfx1100", "dg2-g10", "sm_86"}) {
        if (target == "sm_86" && !kernels::findCudaTool("ptxas")) {
            std::cout << "skip  isa for sm_86: there is no ptxas\n";
            continue;
        }
        const QStringList ours{cliProgram(), "isa", "input.cl", "--options=-DLIVE=200", "--target", target, "--json"};
        QString peer = commandsRunBy(ours, scratch);
        peer.replace("listed.", "built.").replace("input.ptx", "built.ptx");
        if (peer.contains("text.bin")) {
            run({"sh", "-c",
                    peer.section(" && ", 0, 0)
                        + " && llvm-objcopy-22 --dump-section .text.pressure=text.bin built /dev/null"},
                scratch);
        }
        within = report("isa for " + target.toStdString() + ", beside its compiler and disassembler",
                     ratioOf(ours, {"sh", "-c", peer}, scratch), 1.2, "x")
            && within;
    }
    return within;
}

} // namespace ks::bench
