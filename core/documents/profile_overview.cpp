#include "core/documents/profile_overview.h"

#include "core/caches/explain/table_names.h"
#include "core/caches/recorded/profile_calls.h"
#include "core/caches/recorded/recorded_summary.h"

#include <algorithm>

namespace ks::documents {

namespace {

caches::RecordedAnswer answerOf(const profiles::Profile& profile)
{
    return caches::recordedAnswerOf(std::make_shared<const caches::Records>(caches::recordsOf(profile)));
}

/// The cache's verdict leads, unless a comparison was asked for.
void addCacheVerdict(const ProfileOutline& outline, const profiles::Hotspots& hotspots, present::Report& made)
{
    const caches::RecordedAnswer& answer = *outline.answer;
    present::Report cache = caches::recordedSummary(answer);
    std::erase_if(cache.facts, [&](const present::Fact& fact) {
        return fact.label == Text::tr("Verdict") || fact.label == Text::tr("Processes")
            || std::ranges::count(made.facts, fact.label, &present::Fact::label) > 0;
    });
    made.figures.insert(made.figures.begin(), cache.figures.begin(), cache.figures.end());
    if (hotspots.comparison) {
        made.facts.push_back({Text::tr("Caches"), cache.headline});
        std::ranges::move(cache.facts, std::back_inserter(made.facts));
        return;
    }
    const bool isHarmless = caches::isCacheHarmless(answer);
    const auto firstFix = std::ranges::find(cache.facts, Text::tr("First fix"), &present::Fact::label);
    const auto afterFix = firstFix == cache.facts.end() || isHarmless ? cache.facts.begin() : firstFix + 1;
    // The verdict on a harmless cache already says what the device waits for.
    made.facts.insert(made.facts.begin(),
        {Text::tr("Where the time went"), isHarmless ? profiles::leaderText(hotspots) : made.headline});
    made.facts.insert(made.facts.begin(), cache.facts.begin(), afterFix);
    made.facts.insert(made.facts.end(), afterFix, cache.facts.end());
    made.headline = cache.verdict;
    if (!isHarmless) {
        made.leadingTable =
            answer.compiles() > 0 && !answer.total.compiles->kernels.empty() ? "compiles" : caches::causeTableName;
    }
}

} // namespace

ProfileOutline outlineOf(const HotspotsResult& result)
{
    const profiles::Profile& profile = result.hotspots->profile;
    if (!profile.hasHostCalls()) {
        return {.timeline = profiles::timelineOf(profile)};
    }
    ProfileOutline outline{.answer = std::make_shared<const caches::RecordedAnswer>(answerOf(profile))};
    if (result.baseline && result.baseline->hasHostCalls()) {
        outline.baseline = caches::compareWithBaseline(*outline.answer, answerOf(*result.baseline));
    }
    outline.timeline = profiles::timelineOf(profile, caches::callNotesOf(outline.answer));
    return outline;
}

present::Report overviewOf(const HotspotsResult& result, const ProfileOutline& outline)
{
    const profiles::Hotspots& hotspots = *result.hotspots;
    present::Report made = profiles::report(result.hotspots);
    made.timeline = outline.timeline;
    if (!outline.answer) {
        if (!hotspots.processes.empty()) {
            made.facts.push_back({Text::tr("Caches"),
                Text::tr("The host's calls are not recorded, so whether anything compiled or missed cannot be told. A "
                         "whole Level1 profile has them.")});
        }
        return made;
    }

    std::vector<present::Table> tables;
    if (hotspots.filter.range) {
        tables = caches::recordedTables(
            std::make_shared<const caches::RecordedAnswer>(caches::callsWithin(*outline.answer, hotspots.filter)), {});
        std::erase_if(tables, [](const present::Table& table) {
            return table.name != caches::causeTableName && table.name != caches::requestTableName;
        });
    } else {
        addCacheVerdict(outline, hotspots, made);
        tables = caches::recordedTables(outline.answer, outline.baseline);
    }
    // A page has room for only so many tabs.
    std::erase_if(tables, [](const present::Table& table) { return table.rows == 0; });
    const auto kernels = made.tables.begin() + static_cast<std::ptrdiff_t>(present::tablesBefore(made, "kernels"));
    made.tables.insert(kernels, tables.begin(), tables.end());
    return made;
}

} // namespace ks::documents
