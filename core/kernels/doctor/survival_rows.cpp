#include "core/kernels/doctor/survival_rows.h"

#include "core/kernels/doctor/busy_launch.h"
#include "core/kernels/doctor/result_rows.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

/// `happened` is what the faulty kernel has done.
Result<RowOutcome> launchAfterwards(Examination& examination, const Text& happened)
{
    KS_TRY(launch, writeCheckedLaunch(examination));
    const auto run = examination.run(launch);
    if (run && (*run)->passed()) {
        return rowPasses(Text::tr("%1 A launch then verifies.", happened));
    }
    return rowFails(
        Text::tr("%1 A sound launch then fails (%2). Reset the device, and try new kernels with check first.", happened,
            run ? (*run)->faults().front() : run.error().message));
}

struct LongRun {
    Result<runtime::Ran> ran;
    std::chrono::nanoseconds waited;
};

Result<LongRun> runWithLimit(Examination& examination, const BusyLaunch& launch, std::chrono::seconds limit)
{
    KS_TRY(device, examination.options());
    device.timeout = limit;
    KS_TRY(file, writeBusyLaunch(examination, "hang", launch));
    KS_TRY(planned, planLaunch(file, {}));
    // A wait for another job is no part of the time limit.
    auto start = std::chrono::steady_clock::now();
    const Task task{examination.task().stop, [&](const Progress& progress) {
                        start = std::chrono::steady_clock::now();
                        examination.task().report(progress);
                    }};
    KS_TRY(session, DeviceSession::open(device, task));
    KS_TRY(staged, session.stage(std::move(planned)));
    auto ran = session.run(staged, {});
    return LongRun{std::move(ran), std::chrono::steady_clock::now() - start};
}

} // namespace

Result<RowOutcome> tryCrash(Examination& examination)
{
    KS_TRY(launch,
        examination.writeLaunch("crash", "kernel void k(global volatile int* x, ulong far) { x[far] = 1; }\n",
            R"("global": [1], "args": [{"name": "x", "buffer": "i32", "count": 64},
                {"name": "far", "scalar": "u64", "value": 17592186044416}])"));
    const auto run = examination.run(launch);
    if (!run && run.error().kind != ErrorKind::Crash && run.error().kind != ErrorKind::Timeout) {
        return Failure(run.error());
    }
    return launchAfterwards(examination,
        run ? Text::tr("The device ignores a wild write.") : Text::tr("A wild write costs only its worker."));
}

Result<RowOutcome> tryHang(Examination& examination)
{
    using namespace std::chrono_literals;
    constexpr auto limit = 2s;
    constexpr auto lateBy = 2s;
    // Some GPUs have no watchdog, and go on with the kernel of a process that has ended. So it must end by itself.
    constexpr auto whole = 7s;
    KS_TRY(launch, lengthened(examination, {}, 100ms));
    if (launch.time < 100ms) {
        return rowIsSkipped(Text::tr("This driver cuts long loops short, so no kernel could be made to hang."));
    }
    launch.rounds = static_cast<std::uint64_t>(whole / launch.time);
    KS_TRY(run, runWithLimit(examination, launch, limit));
    const std::string waited = present::durationText(static_cast<double>(run.waited.count()));
    if (!run.ran && run.ran.error().kind != ErrorKind::Timeout && run.ran.error().kind != ErrorKind::Crash) {
        return Failure(run.ran.error());
    }
    if (run.waited > limit + lateBy) {
        return rowFails(
            Text::tr("A limit of 2 s took %1 to end a kernel. Expect hangs to cost more than their limit.", waited));
    }
    if (run.ran) {
        return rowIsSkipped(
            Text::tr("The long kernel ended by itself after %1. Try again when the machine is idle.", waited));
    }
    return launchAfterwards(
        examination, Text::tr("A kernel that outlasts a limit of 2 s is stopped after %1.", waited));
}

} // namespace ks::kernels
