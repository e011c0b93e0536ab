#include "core/kernels/verify/perturbation.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/tensor/degeneracy.h"

#include <algorithm>
#include <cmath>

namespace ks::kernels {
namespace {

runtime::Contents contentsOf(std::string bytes)
{
    return {.kind = runtime::Contents::Kind::Data, .data = std::make_shared<const std::string>(std::move(bytes))};
}

/// Whether the kernel is to blame for the error, and not a lost or busy device or a cancelled task.
bool isFaultOfLaunch(const Error& error)
{
    if (error.reason == busyReason) {
        return false;
    }
    return error.kind == ErrorKind::Crash || error.kind == ErrorKind::Timeout || error.kind == ErrorKind::Launch
        || error.kind == ErrorKind::Build;
}

/// The fault of a launch as a value; any other error stays one.
Result<std::optional<Text>> asFault(Result<std::optional<Text>> outcome)
{
    if (!outcome && isFaultOfLaunch(outcome.error())) {
        return outcome.error().message;
    }
    return outcome;
}

Result<VerifiedRun> runAndRelease(DeviceSession& session, PlannedLaunch launch, std::uint64_t readBackBytes)
{
    KS_TRY(run, runLaunch(session, std::move(launch), readBackBytes));
    KS_CHECK(session.release(run.launch.handle));
    return std::move(run);
}

/// Rounding is forgiven here: a tolerance that suits sums of constants, which are exact in any order, is too tight for
/// sums of random numbers.
std::optional<Text> faultBeyondRounding(VerifiedRun run)
{
    for (runtime::BufferOutcome& outcome : run.ran.buffers) {
        if (outcome.mismatches && outcome.mismatches->toleranceNeeded) {
            outcome.mismatches.reset();
        }
    }
    return run.passed() ? std::nullopt : std::optional(run.faults().front());
}

bool turnsToNan(tensor::ElementType type, std::string_view before, std::string_view after)
{
    for (std::size_t at = 0; tensor::isFloat(type) && at < std::min(before.size(), after.size());
        at += tensor::sizeOf(type)) {
        if (std::isnan(tensor::loadElement(type, &after[at]))
            && std::isfinite(tensor::loadElement(type, &before[at]))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<std::size_t> twinOf(
    const std::vector<runtime::BufferPlan>& buffers, std::size_t index, const std::vector<runtime::BufferPlan>& others)
{
    if (index < others.size() && others[index].name == buffers[index].name) {
        return index;
    }
    if (const auto named = std::ranges::find(others, buffers[index].name, &runtime::BufferPlan::name);
        named != others.end()) {
        return static_cast<std::size_t>(named - others.begin());
    }
    if (index < others.size() && std::ranges::count(buffers, others[index].name, &runtime::BufferPlan::name) == 0) {
        return index;
    }
    return std::nullopt;
}

bool isSameInput(const runtime::BufferPlan& one, const runtime::BufferPlan& other)
{
    const runtime::Contents& first = one.initial;
    const runtime::Contents& second = other.initial;
    const bool blank = first.kind <= runtime::Contents::Kind::Poison && second.kind <= runtime::Contents::Kind::Poison;
    return std::tie(one.type, one.count, one.padding, one.image)
        == std::tie(other.type, other.count, other.padding, other.image)
        && (blank || first == second || (first.data && second.data && *first.data == *second.data));
}

Result<Perturbation> Perturbation::prepare(DeviceSession& session, const PlannedLaunch& original, InputCheck& check)
{
    // Far from the small seeds that a launch's own random data has.
    constexpr std::uint64_t firstSeed = 0x9E3779B97F4A7C15;
    Perturbation made;
    if (!check.perturbs) {
        return made;
    }
    made.m_real = made.m_perturbed = original.plan.buffers;
    for (std::uint64_t seed = firstSeed; runtime::BufferPlan& buffer : made.m_perturbed) {
        if (tensor::isFloat(buffer.type) && startsDegenerate(buffer)) {
            buffer.initial = contentsOf(tensor::perturbedValues(
                buffer.type, runtime::materialise(buffer.initial, buffer.type, buffer.count), seed++));
        }
        buffer.expected.reset();
    }
    KS_TRY(obstacle, asFault(made.takeReference(session, original)));
    check.dropped = obstacle.value_or(Text());
    if (obstacle) {
        check.perturbed.clear();
        return Perturbation();
    }
    check.perturbed = made.perturbedNames();
    return made;
}

Result<std::optional<Text>> Perturbation::takeReference(DeviceSession& session, PlannedLaunch original)
{
    KS_TRY(real, runAndRelease(session, original, wholeBuffers));
    if (const auto fault = faultBeyondRounding(real)) {
        return Text::tr("the original fails: %1", *fault);
    }
    original.plan.buffers = m_perturbed;
    KS_TRY(first, runAndRelease(session, original, wholeBuffers));
    if (first.overran()) {
        return first.faults().front();
    }
    for (std::size_t index = 0; index < m_real.size(); ++index) {
        const runtime::BufferPlan& buffer = m_real[index];
        std::string& output = first.ran.buffers[index].bytes;
        if (!buffer.expected) {
            continue;
        }
        if (turnsToNan(buffer.type, real.ran.buffers[index].bytes, output)) {
            return Text::tr("finite values of %1 become NaN", buffer.name);
        }
        m_perturbed[index].expected = {
            first.ran.buffers[index].writable ? contentsOf(std::move(output)) : m_perturbed[index].initial,
            buffer.expected->tolerance};
    }
    original.plan.buffers = m_perturbed;
    if (original.reference) {
        runtime::Plan plan = original.plan;
        if (const auto asked = original.reference->setExpectations(plan); !asked) {
            return asked.error().message;
        }
        for (std::size_t index = 0; index < m_perturbed.size(); ++index) {
            if (plan.buffers[index].expected) {
                m_perturbed[index].expected = plan.buffers[index].expected;
            }
        }
    }
    KS_TRY(second, runAndRelease(session, std::move(original), 0));
    if (const auto fault = faultBeyondRounding(std::move(second))) {
        return Text::tr("two runs differ: %1", *fault);
    }
    return std::nullopt;
}

std::vector<std::string> Perturbation::perturbedNames() const
{
    std::vector<std::string> names;
    for (std::size_t index = 0; index < m_real.size(); ++index) {
        if (m_real[index].initial != m_perturbed[index].initial) {
            names.push_back(m_real[index].name);
        }
    }
    return names;
}

bool Perturbation::serves(const runtime::Plan& variant) const
{
    for (std::size_t index = 0; index < m_real.size(); ++index) {
        const auto twin = twinOf(m_real, index, variant.buffers);
        if (m_real[index].initial != m_perturbed[index].initial
            && (!twin || !isSameInput(m_real[index], variant.buffers[*twin]))) {
            return false;
        }
    }
    return !m_real.empty();
}

Result<std::optional<Text>> Perturbation::faultOf(DeviceSession& session, PlannedLaunch variant) const
{
    std::vector<runtime::BufferPlan>& buffers = variant.plan.buffers;
    for (runtime::BufferPlan& buffer : buffers) {
        buffer.expected.reset();
    }
    for (std::size_t index = 0; index < m_real.size(); ++index) {
        const runtime::BufferPlan& perturbed = m_perturbed[index];
        const auto twin = twinOf(m_real, index, buffers);
        if (twin && buffers[*twin].type == perturbed.type && buffers[*twin].count == perturbed.count) {
            buffers[*twin].expected = perturbed.expected;
            if (isSameInput(m_real[index], buffers[*twin])) {
                buffers[*twin].initial = perturbed.initial;
            }
        }
    }
    KS_TRY(fault, asFault(runAndRelease(session, std::move(variant), 0).map(faultBeyondRounding)));
    if (!fault) {
        return std::nullopt;
    }
    return Text::tr("it matches on the launch's own data, but not with random values in %1: %2",
        joined(perturbedNames(), ", "), *fault);
}

} // namespace ks::kernels
