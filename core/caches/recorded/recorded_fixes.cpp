#include "core/caches/recorded/recorded_fixes.h"

#include "core/caches/recorded/recorded_text.h"
#include <algorithm>

namespace ks::caches {

namespace {

constexpr auto limitVariable = "ACLNN_CACHE_LIMIT";
constexpr std::uint64_t defaultLimit = 10'000;
constexpr std::uint64_t greatestLimit = 10'000'000;

void addCompileFixes(const RecordedAnswer& answer, std::vector<RecordedFix>& fixes)
{
    if (answer.compiles() == 0) {
        return;
    }
    RecordedFix fix{
        .text = Text::tr(
            "Under torch_npu, call torch.npu.set_compile_mode(jit_compile=False), so that prebuilt kernels run"),
        .aimedAt = answer.compiles(),
        .timeNs = answer.total.compiles->timeNs};
    fixes.push_back(fix);
    if (answer.cache != RecordedCache::Jit || answer.countOf(MissCause::Unknown) > 0) {
        fix.kind = RecordedFix::Kind::Padding;
        fix.text = Text::tr("If the JIT compiler must stay on, pad the inputs to a few shapes");
        fixes.push_back(fix);
    }
}

RecordedFix limitFix(Text text, std::uint64_t aimedAt, std::uint64_t limit)
{
    return {.kind = RecordedFix::Kind::Capacity,
        .text = std::move(text),
        .aimedAt = aimedAt,
        .variable = limitVariable,
        .value = limit};
}

/// Every entry began as a miss, so a log's different misses are all that a cache ever had to hold.
void addLimitFixes(const RecordedAnswer& answer, std::vector<RecordedFix>& fixes)
{
    const LoggedCache& logged = answer.logged;
    const std::uint64_t repeats =
        answer.countOf(MissCause::Full) + answer.countOf(MissCause::Evicted) + answer.countOf(MissCause::Disabled);
    const bool lacksArguments = logged.needed == 0 && logged.missesWhenFull > 0;
    if (repeats == 0 && !lacksArguments) {
        return;
    }

    std::uint64_t needed = logged.needed;
    for (const RecordedProcess& process : answer.records->processes) {
        needed = std::max(needed, lacksArguments && process.counts.aclnn ? process.counts.aclnn->unserved : 0);
    }
    // Calls that differ in what is not logged take entries too, and a cache that was full was too small.
    needed = std::min(std::max(needed, std::min(logged.capacity.value_or(0), greatestLimit) + 1), greatestLimit);
    const std::uint64_t aimedAt = lacksArguments ? logged.missesWhenFull : repeats;
    fixes.push_back(limitFix(
        Text::tr("Set ACLNN_CACHE_LIMIT=%1 or more, which holds every call of this run", needed), aimedAt, needed));
    if (!lacksArguments) {
        fixes.back().missesAfter = answer.misses - repeats;
    }
    if (logged.froze) {
        fixes.push_back({.kind = RecordedFix::Kind::TaskQueue,
            .text = Text::tr("Or set TASK_QUEUE_ENABLE=2, whose cache drops old entries when it is full"),
            .aimedAt = aimedAt,
            .variable = "TASK_QUEUE_ENABLE",
            .value = 2});
    }
}

/// A profile does not record that a cache is full. But then most calls of most APIs repeat their shapes and go
/// unserved.
void addSuspectedLimitFix(const RecordedAnswer& answer, std::vector<RecordedFix>& fixes)
{
    if (!answer.isOfProfile() || answer.misses == 0) {
        return;
    }
    if (answer.logged.capacity == 0) {
        fixes.push_back(
            limitFix(Text::tr("Unset ACLNN_CACHE_LIMIT: the profile records it as 0, which turns the cache off"),
                answer.misses, defaultLimit));
        return;
    }
    constexpr std::ptrdiff_t leastApis = 3;
    const std::uint64_t repeats = answer.countOf(MissCause::SameShapes);
    if (2 * repeats > answer.requests.value_or(0)
        && std::ranges::count(answer.causes, MissCause::SameShapes, &RecordedCause::cause) >= leastApis) {
        const std::uint64_t limit =
            std::min(10 * std::min(answer.logged.capacity.value_or(defaultLimit), greatestLimit), greatestLimit);
        fixes.push_back(limitFix(Text::tr("Try ACLNN_CACHE_LIMIT=%1 or TASK_QUEUE_ENABLE=2: most calls repeat their "
                                          "shapes and go unserved, as when the warm-up has filled the cache",
                                     limit),
            repeats, limit));
    }
}

void addArgumentFixes(const RecordedAnswer& answer, std::vector<RecordedFix>& fixes)
{
    const auto add = [&](RecordedFix::Kind kind, std::initializer_list<MissCause> causes, const auto& words) {
        RecordedFix fix{.kind = kind};
        for (const RecordedCause& cause : answer.causes) {
            if (std::ranges::count(causes, cause.cause) == 0) {
                continue;
            }
            if (fix.aimedAt == 0) {
                fix.text = words(Text::tr("%1 in %2", whyText(answer, cause.example), cause.api));
            }
            fix.aimedAt += cause.count;
            if (cause.timeNs) {
                fix.timeNs = fix.timeNs.value_or(0) + *cause.timeNs;
            }
        }
        if (fix.aimedAt > 0) {
            fixes.push_back(std::move(fix));
        }
    };
    add(RecordedFix::Kind::Padding, {MissCause::Shape}, [](const Text& where) {
        return Text::tr("Pad or bucket the sizes that change from step to step; see %1", where);
    });
    add(RecordedFix::Kind::FixedBuffer, {MissCause::Strides, MissCause::Offset, MissCause::StorageShape},
        [](const Text& where) {
            return Text::tr(
                "Use a fixed buffer, or copy once, in place of slices of one that moves or grows; see %1", where);
        });
    add(RecordedFix::Kind::DeviceTensor, {MissCause::Attribute}, [](const Text& where) {
        return Text::tr("Pass a changing number as a device tensor, where the API has that form; see %1", where);
    });
}

} // namespace

std::vector<RecordedFix> recordedFixesOf(const RecordedAnswer& answer)
{
    std::vector<RecordedFix> fixes;
    addCompileFixes(answer, fixes);
    if (answer.cache != RecordedCache::Aclnn) {
        return fixes;
    }
    addLimitFixes(answer, fixes);
    addSuspectedLimitFix(answer, fixes);
    // A full cache misses for ever, and a new argument only once, so the settings stay first.
    const auto settings = static_cast<std::ptrdiff_t>(fixes.size());
    addArgumentFixes(answer, fixes);
    std::stable_sort(fixes.begin() + settings, fixes.end(),
        [](const RecordedFix& first, const RecordedFix& second) { return first.aimedAt > second.aimedAt; });
    return fixes;
}

} // namespace ks::caches
