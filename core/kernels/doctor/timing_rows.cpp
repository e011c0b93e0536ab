#include "core/kernels/doctor/timing_rows.h"

#include "core/base/strings.h"
#include "core/kernels/ab/ab_comparison.h"
#include "core/kernels/doctor/busy_launch.h"
#include "core/present/units.h"

#include <QString>

#include <thread>

namespace ks::kernels {
namespace {

using namespace std::chrono_literals;

std::string ratioText(double ratio)
{
    return QString::number(ratio, 'f', ratio < 0.1 ? 4 : 2).toStdString();
}

/// It fills the device, and is long enough for even the host's clock.
Result<BusyLaunch> launchOfAFewMilliseconds(Examination& examination)
{
    const runtime::DeviceInfo& device = examination.device();
    const std::uint64_t itemsOfUnit = device.type == runtime::DeviceType::Cpu ? 4096 : 2048;
    return lengthened(examination, {.items = device.computeUnits * itemsOfUnit}, 3ms);
}

/// The A/B comparison of a launch with one of `rounds` times its work. Noise can spoil one, so there may be three.
Result<AbComparison> compareWithRounds(
    Examination& examination, std::uint64_t rounds, const std::function<bool(SpeedVerdict)>& isRight)
{
    KS_TRY(launch, launchOfAFewMilliseconds(examination));
    KS_TRY(first, writeBusyLaunch(examination, "a", launch));
    launch.rounds = rounds;
    KS_TRY(second, writeBusyLaunch(examination, "b", launch));
    KS_TRY(baseline, LaunchPlanner::open(first, {}));
    KS_TRY(candidate, LaunchPlanner::open(second, {}));
    KS_TRY(device, examination.options());
    for (int tries = 1;; ++tries) {
        JobDiagnostics ignored;
        KS_TRY(compared, compareLaunches(baseline, candidate, {device, Perturbing::No}, examination.task(), ignored));
        if (compared.comparison.outcome != AbComparison::Outcome::Timed) {
            return fail(ErrorKind::Launch, compared.comparison.message);
        }
        if (tries == 3 || isRight(compared.comparison.verdict())) {
            return std::move(compared.comparison);
        }
    }
}

} // namespace

Result<RowOutcome> tryClock(Examination& examination)
{
    KS_TRY(tested, examination.readClock());
    if (tested.trusted == runtime::TimeSource::Device) {
        return rowPasses(Text::tr("It keeps pace with the host's, and has a resolution of %1.",
            present::durationText(static_cast<double>(examination.device().timerResolutionNs))));
    }
    Text fault = Text::tr("The device's timestamps advance at %1 times the host's rate.", ratioText(tested.rate));
    if (tested.rate == 0) {
        fault = Text::tr("The device's timestamps do not advance: every kernel gets the same.");
    } else if (std::abs(tested.rate - 1) < 0.1) {
        fault = Text::tr("The device's timestamps give a kernel more time than the host waited for it.");
    }
    return rowFails(Text::tr("%1 Kernelscope times by the host's clock instead, which adds each launch's overhead; the "
                             "times in captures are wrong. A newer driver may mend it.",
        fault));
}

Result<RowOutcome> tryWarmUp(Examination& examination)
{
    KS_TRY(launch, launchOfAFewMilliseconds(examination));
    KS_TRY(file, writeBusyLaunch(examination, "warm_up", launch));
    KS_TRY(planned, planLaunch(file, {}));
    KS_TRY(session, examination.openSession());
    KS_TRY(first, runLaunch(session, std::move(planned), 0));
    session.alwaysWarmUp();
    // The device must have rested, for there to be anything to see.
    std::this_thread::sleep_for(1s);
    KS_TRY(timed, session.time(first.launch, 1));
    const runtime::WarmUp warmUp = timed.warmUp.value_or(runtime::WarmUp{.outcome = runtime::WarmUp::Outcome::Noisy});
    const std::string ratio =
        ratioText(static_cast<double>(warmUp.firstNs) / static_cast<double>(std::max<std::uint64_t>(warmUp.lastNs, 1)));
    switch (warmUp.outcome) {
    case runtime::WarmUp::Outcome::Level: break;
    case runtime::WarmUp::Outcome::Noisy:
        return rowIsSkipped(Text::tr("Times go up and down too much to tell. Try again when the machine is idle."));
    case runtime::WarmUp::Outcome::Drifting:
        return rowFails(Text::tr("Times still drift after 5 s, and were at first %1 times the last. Lock the device's "
                                 "clocks, or see to its cooling.",
            ratio));
    }
    if (warmUp.workNs == 0) {
        return rowPasses(Text::tr("Times are level from the start; the first were %1 times the level.", ratio));
    }
    return rowPasses(Text::tr("Times are level after %1 of work; the first were %2 times the level.",
        present::durationText(static_cast<double>(warmUp.workNs)), ratio));
}

Result<RowOutcome> tryAa(Examination& examination)
{
    const auto isRight = [](SpeedVerdict verdict) {
        return verdict != SpeedVerdict::Faster && verdict != SpeedVerdict::Slower;
    };
    KS_TRY(comparison, compareWithRounds(examination, 1, isRight));
    const std::string ratio = ratioText(1 / comparison.speedup().median);
    if (!isRight(comparison.verdict())) {
        return rowFails(Text::tr("A kernel takes %1 times its own time, in the last of three tries. Do not trust A/B "
                                 "here until the device is idle.",
            ratio));
    }
    return rowPasses(Text::tr("A kernel is neither faster nor slower than itself: %1 times its own time.", ratio));
}

Result<RowOutcome> tryAb(Examination& examination)
{
    const auto isRight = [](SpeedVerdict verdict) { return verdict == SpeedVerdict::Slower; };
    KS_TRY(comparison, compareWithRounds(examination, 2, isRight));
    const std::string ratio = ratioText(1 / comparison.speedup().median);
    if (!isRight(comparison.verdict())) {
        return rowFails(Text::tr("Twice the work is not found to be slower in three tries: it takes %1 times as long. "
                                 "Do not trust A/B here until the device is idle.",
            ratio));
    }
    return rowPasses(Text::tr("Twice the work is slower: it takes %1 times as long.", ratio));
}

} // namespace ks::kernels
