#include "core/base/native_path.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"
#include "tests/support/ssh_server.h"

#include <QFile>
#include <QTemporaryDir>

#include <fcntl.h>

#include <iostream>

namespace ks::bench {
namespace {

constexpr std::uint64_t memoryCap = 8192 * os::mebibyte;

/// Writes the input of one size into a folder, and gives the command that works on it there.
using Prepare = std::function<QStringList(const Path& folder, int size)>;

struct Workload {
    QString name;
    int size = 0;
    std::string unit;
    Prepare prepare;
};

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
};

/// The system may keep a small input in memory and let a large one go, so both start on the disk.
void dropFromMemory(const Path& folder)
{
    run({"sync"}, folder);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(toNative(folder))) {
        if (QFile file(entry.path()); file.open(QIODevice::ReadOnly)) {
            posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
        }
    }
}

Cost costOf(const Workload& workload, int size)
{
    const QTemporaryDir scratch;
    const Path folder = text::toPath(scratch.path());
    const QStringList command = workload.prepare(folder, size);
    dropFromMemory(folder);
    const Finished finished = run(
        QStringList{"env", "POCL_CACHE_DIR=" + scratch.filePath("pocl"), "XDG_DATA_HOME=" + scratch.filePath("data"),
            "prlimit", "--data=" + QString::number(memoryCap), "time", "--format", "%M"}
            + command,
        folder);
    return {finished.seconds, finished.messages.trimmed().split('\n').back().toDouble() / 1024};
}

QStringList inWindow(const QString& use, const QStringList& files)
{
    return QStringList{text::toQString(os::programFolder() / "kernelscope-bench"), "--open", use} + files;
}

std::vector<Workload> fileWorkloads()
{
    return {
        {"store", 1024, "libraries of 2 MiB",
            [](const Path& folder, int size) {
                makeSparseStore(folder / "store", static_cast<std::uint32_t>(size), 2 * os::mebibyte);
                return QStringList{cliProgram(), "verify", "--json", "store"};
            }},
        {"verify", 20'000, "packs",
            [](const Path& folder, int size) {
                makePacks(folder / "packs", size, 200'000);
                return QStringList{cliProgram(), "verify", "--json", "packs"};
            }},
        {"remote-files", 20'000, "packs",
            [](const Path& folder, int size) {
                makePacks(folder / "packs", size, 20'000);
                return QStringList{cliProgram(), "verify", "--json", "far:" + text::toQString(folder / "packs")};
            }},
        {"explain-scattered", 20'000, "requests with 24 varying sizes",
            [](const Path& folder, int size) {
                makeScatteredTrace(folder / "trace.jsonl", size);
                return QStringList{cliProgram(), "explain", "--json", "trace.jsonl"};
            }},
        {"explain", 1'000'000, "requests",
            [](const Path& folder, int size) {
                makeTrace(folder / "trace.jsonl", size);
                return QStringList{cliProgram(), "explain", "--json", "trace.jsonl"};
            }},
        {"ascend", 1'000'000, "events",
            [](const Path& folder, int size) {
                makeProfile(folder / "run_ascend_pt", size, 0);
                return QStringList{cliProgram(), "explain", "--json", "run_ascend_pt"};
            }},
        {"frameworks", 10'000, "Triton variants",
            [](const Path& folder, int size) {
                makeTritonCache(folder / "cache", size);
                return QStringList{cliProgram(), "explain", "--json", "cache"};
            }},
        {"frameworks", 1'000'000, "exec lines of oneDNN",
            [](const Path& folder, int size) {
                makeExecutions(folder / "run.log", size);
                return QStringList{cliProgram(), "hotspots", "--json", "run.log"};
            }},
        {"frameworks", 5000, "compiles of torch.compile",
            [](const Path& folder, int size) {
                makeTorchTrace(folder / "trace.log", size);
                return QStringList{cliProgram(), "explain", "--json", "trace.log"};
            }},
    };
}

std::vector<Workload> windowWorkloads()
{
    return {
        {"window", 100'000, "packs",
            [](const Path& folder, int size) {
                makePacks(folder / "packs", size, 0);
                return inWindow("sort", {"packs"});
            }},
        {"cache-page", 1'000'000, "requests",
            [](const Path& folder, int size) {
                makeTrace(folder / "trace.jsonl", size);
                return inWindow("sort", {"trace.jsonl"});
            }},
        {"timeline", 1'000'000, "events",
            [](const Path& folder, int size) {
                makeProfile(folder / "run_ascend_pt", size, 0);
                return inWindow("zoom", {"run_ascend_pt"});
            }},
        {"graph", 5000, "operators",
            [](const Path& folder, int size) {
                makeNetwork(folder / "net.om", size);
                return inWindow("graph", {"net.om"});
            }},
        {"files", 100, "models and traces",
            [](const Path& folder, int size) {
                QStringList files;
                for (const Path& file : makeModelsAndTraces(folder, size)) {
                    files << text::toQString(file);
                }
                return inWindow("tabs", files);
            }},
        {"editor", 20'000, "lines",
            [](const Path& folder, int size) {
                makeLongSource(folder / "long.cl", size);
                return inWindow("build", {"long.cl"});
            }},
        {"clangd", 3000, "lines",
            [](const Path& folder, int size) {
                makeManyKernels(folder / "filters.cl", size);
                return inWindow("clangd", {"filters.cl"});
            }},
    };
}

std::vector<Workload> kernelWorkloads()
{
    const auto profile = [](const Path& folder, int size) {
        makeLaunch(folder, 64, 1);
        return QStringList{cliProgram(), "profile", "k.json", "--json", "--samples", QString::number(size)};
    };
    return {
        {"launch", 100'000, "launches", profile},
        {"tune", 100, "configurations",
            [](const Path& folder, int size) {
                makeLaunch(folder, tunedItems, size / static_cast<int>(localSizes.size()));
                return QStringList{cliProgram(), "tune", "k.json", "--json", "--samples", "7"};
            }},
        {"ab", 2048, "work-items",
            [](const Path& folder, int size) {
                makeRivals(folder, size);
                return QStringList{cliProgram(), "ab", "k.json", "--json", "--override", "k=twin.cl"};
            }},
        {"search", 2440, "configurations, of which 35 are tried,",
            [](const Path& folder, int size) {
                makeLaunch(folder, tunedItems, size / static_cast<int>(localSizes.size()));
                return QStringList{cliProgram(), "tune", "k.json", "--json", "--max-configs", "35"};
            }},
        {"draft", 300, "lines",
            [](const Path& folder, int size) {
                makeManyKernels(folder / "filters.cl", size);
                return QStringList{cliProgram(), "new", "filters.cl", "--kernel", "filter_7", "-o", "k.json"};
            }},
        {"metrics", 2, "work-groups",
            [](const Path& folder, int size) {
                makeMatmul(folder / "k.json", 1024);
                return QStringList{cliProgram(), "metrics", "k.json", "--json", "--groups", QString::number(size)};
            }},
        {"isa", 300, "lines",
            [](const Path& folder, int size) {
                makeManyKernels(folder / "filters.cl", size);
                return QStringList{cliProgram(), "isa", "filters.cl", "--json", "--target", "gfx1100"};
            }},
        {"capture", 1'000'000, "launches",
            [](const Path& folder, int size) {
                makeLaunch(folder, 1, 1);
                return QStringList{cliProgram(), "capture", "--no-snapshots", "-o", "out", "--",
                    text::toQString(os::programFolder() / "kernelscope-bare-loop"), "k.cl", "1", QString::number(size),
                    "-DSTEPS=1", "1"};
            }},
        {"remote", 100'000, "launches",
            [=](const Path& folder, int size) { return profile(folder, size) + QStringList{"--remote", "far"}; }},
    };
}

bool growsWithItsInput(const Workload& workload)
{
    const Cost small = costOf(workload, workload.size);
    const Cost large = costOf(workload, 10 * workload.size);
    const std::string name = workload.name.toStdString();
    std::cout << "      " << name << ": " << 10 * workload.size << ' ' << workload.unit << " take "
              << std::lround(large.seconds) << " s and " << std::lround(large.mebibytes) << " MiB\n";
    // Sorting, and data that outgrow the processor's caches, add a little. Quadratic work would give 100.
    const bool quick = report(name + ": time, against a tenth as many", large.seconds / small.seconds, 15, "x");
    return report(name + ": peak memory", large.mebibytes / small.mebibytes, 11, "x") && quick;
}

} // namespace

bool measureGrowth(const QStringList& chosen)
{
    const test::SshServer server;
    bool within = true;
    for (const std::vector<Workload>& workloads : {fileWorkloads(), windowWorkloads(), kernelWorkloads()}) {
        for (const Workload& workload : workloads) {
            if (chosen.isEmpty() || chosen.contains(workload.name)) {
                within = growsWithItsInput(workload) && within;
            }
        }
    }
    return within;
}

} // namespace ks::bench
