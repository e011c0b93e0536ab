#include "core/caches/match/entry_family.h"

#include <utility>

namespace ks::caches {
namespace {

/// Lists of entries that are quicker to walk than to index at all, and than to index by several fields at once.
constexpr std::size_t tinyList = 8;
constexpr std::size_t shortList = 64;
constexpr std::size_t mostGroups = 4;
/// What other steps of a search cost, in comparisons of one field.
constexpr std::size_t costOfFetchingEntry = 8;
constexpr std::size_t costOfPlanningTest = 8;

} // namespace

bool NearestSearch::goesOn()
{
    if (distance <= std::max<std::size_t>(floor, 1)) {
        return false;
    }
    cutShort = cutShort || (budget <= 0 && nearest);
    return !cutShort;
}

EntryFamily::EntryFamily(Matcher& matcher, LayoutId layout)
    : m_matcher(matcher)
    , m_pool(matcher.pool())
    , m_layout(layout)
{
}

void EntryFamily::addMatches(DescriptorId request, DescriptorIds& found)
{
    const TestPlan& plan = m_matcher.plan(m_layout, m_pool.layoutIdOf(request));
    const Word* asked = m_pool.words(request);
    const DescriptorIds* agreeing = plan.certainFailures == 0 ? agreeingWith(plan, asked) : nullptr;
    if (!agreeing) {
        return;
    }
    m_lists.assign(1, agreeing);
    Probe shortest{agreeing->size(), 0, 1};
    for (const Test& test : plan.tests) {
        if (test.kind == Test::Kind::InRange && shortest.entries > tinyList) {
            shortest = std::min(shortest, probe(test, asked, shortest.entries));
        }
    }
    for (const DescriptorIds* list : listsOf(shortest)) {
        std::ranges::copy_if(*list, std::back_inserter(found),
            [&](DescriptorId entry) { return m_matcher.distance(plan, m_pool.words(entry), asked, 1) == 0; });
    }
}

/// A list that holds every entry which agrees with the request in all the words that are tested for equality.
const DescriptorIds* EntryFamily::agreeingWith(const TestPlan& plan, const Word* asked)
{
    if (m_entries.size() <= tinyList) {
        return &m_entries;
    }
    Column& signatures = m_signatures[plan.equalWords];
    for (; signatures.indexed < m_entries.size(); ++signatures.indexed) {
        const DescriptorId entry = m_entries[signatures.indexed];
        signatures.byValue[signatureOf(plan, &Test::entry, m_pool.words(entry))].push_back(entry);
    }
    const auto bucket = signatures.byValue.find(signatureOf(plan, &Test::request, asked));
    return bucket != signatures.byValue.end() ? &bucket->second : nullptr;
}

// An entry in none of the first k lists differs in at least k more fields. So the search takes the shortest lists
// first, and ends as soon as what it has found is that close.
void EntryFamily::improve(NearestSearch& search)
{
    const std::size_t plannedBefore = m_matcher.testsPlanned();
    const TestPlan& plan = m_matcher.plan(m_layout, m_pool.layoutIdOf(search.request));
    search.spend(costOfFetchingEntry + costOfPlanningTest * (m_matcher.testsPlanned() - plannedBefore));
    search.floor = plan.certainFailures;
    if (m_entries.size() <= tinyList || !search.goesOn()) {
        walk(m_entries, plan, search);
        return;
    }
    const Word* asked = m_pool.words(search.request);
    m_lists.clear();
    m_probes.clear();
    for (const Test& test : plan.tests) {
        if ((test.isOfOneWordsEquality() && !test.twin) || test.kind == Test::Kind::InRange) {
            m_probes.push_back(probe(test, asked, static_cast<std::size_t>(std::max<std::int64_t>(search.budget, 1))));
        }
    }
    search.spend(2 * m_probes.size() + m_lists.size());
    std::ranges::sort(m_probes, std::less());
    bool mayGroup = m_pool.layoutIdOf(search.request) == m_layout;
    std::size_t missed = plan.certainFailures;
    for (const Probe& each : m_probes) {
        if (each.entries > shortList && search.goesOn() && std::exchange(mayGroup, false)) {
            improveByGroups(plan, search);
        }
        for (const DescriptorIds* list : listsOf(each)) {
            walk(*list, plan, search);
        }
        search.floor = std::max(search.floor, ++missed);
    }
    walk(m_entries, plan, search);
}

std::span<const DescriptorIds* const> EntryFamily::listsOf(const Probe& probe) const
{
    return std::span(m_lists).subspan(probe.firstList, probe.lists);
}

void EntryFamily::walk(const DescriptorIds& entries, const TestPlan& plan, NearestSearch& search) const
{
    // Newest first: of two that tie, the later is the likelier relative.
    for (auto entry = entries.rbegin(); entry != entries.rend() && search.goesOn(); ++entry) {
        consider(*entry, plan, search);
    }
}

void EntryFamily::consider(DescriptorId entry, const TestPlan& plan, NearestSearch& search) const
{
    search.spend(costOfFetchingEntry + plan.tests.size());
    const std::size_t distance =
        m_matcher.distance(plan, m_pool.words(entry), m_pool.words(search.request), search.distance);
    if (distance < search.distance) {
        search.distance = distance;
        search.nearest = entry;
    }
}

// With the varying fields cut into k groups, an entry that differs in fewer than k agrees in a whole group.
void EntryFamily::improveByGroups(const TestPlan& plan, NearestSearch& search)
{
    const Word* asked = m_pool.words(search.request);
    std::size_t sharedFailures = plan.certainFailures;
    m_varying.clear();
    for (const Test& test : plan.tests) {
        if (!test.isOfOneWordsEquality() || test.twin) {
            continue;
        }
        if (m_columns[*test.entry].byValue.size() > 1) {
            m_varying.push_back(test);
        } else if (!m_matcher.passes(test, m_pool.words(m_entries.front()), asked)) {
            ++sharedFailures;
        }
    }
    const std::size_t fields = m_varying.size();
    if (m_groupedFields != fields) {
        const std::size_t costOfIndexing = m_entries.size() * (fields + costOfFetchingEntry * mostGroups);
        if (std::cmp_greater(costOfIndexing, search.budget)) {
            return;
        }
        search.spend(costOfIndexing);
        m_groupedFields = fields;
        m_groups.clear();
    }
    for (std::size_t groups = 2; groups < fields && groups <= mostGroups; ++groups) {
        for (std::size_t group = 0; group < groups && search.goesOn(); ++group) {
            const std::size_t first = group * fields / groups;
            const std::size_t count = (group + 1) * fields / groups - first;
            search.spend(count + 4 * costOfFetchingEntry);
            m_groups.try_emplace({first, count}, m_matcher, std::span(m_varying).subspan(first, count))
                .first->second.forEachAgreeing(m_entries, asked, [&](DescriptorId entry) {
                    consider(entry, plan, search);
                    return search.goesOn();
                });
            search.floor = std::max(search.floor, sharedFailures + group + 1);
        }
    }
}

Word EntryFamily::signatureOf(const TestPlan& plan, std::optional<std::uint32_t> Test::* side, const Word* words)
{
    m_key.clear();
    for (const Test& test : plan.tests) {
        if (test.isOfOneWordsEquality()) {
            m_key.push_back(m_matcher.keyOf(test, words[*(test.*side)]));
        } else if (test.kind == Test::Kind::SameRange) {
            m_key.insert(m_key.end(), {words[*(test.*side)], words[*(test.*side) + 1]});
        }
    }
    return static_cast<Word>(hashOf(m_key));
}

EntryFamily::Probe EntryFamily::probe(const Test& test, const Word* asked, std::size_t enough)
{
    const bool ranged = test.kind == Test::Kind::InRange;
    m_columns.resize(m_pool.layout(m_layout).words);
    Column& column = m_columns[*test.entry];
    for (; column.indexed < m_entries.size(); ++column.indexed) {
        const DescriptorId entry = m_entries[column.indexed];
        const Word* held = m_pool.words(entry) + *test.entry;
        if (ranged) {
            column.byRange.add({held[0], held[1]}, entry);
        } else {
            column.byValue[m_matcher.keyOf(test, *held)].push_back(entry);
        }
    }
    Probe found{0, m_lists.size()};
    const Word value = asked[*test.request];
    if (ranged) {
        found.entries =
            column.byRange.collect(value < 0 && test.requestRange ? asked[*test.requestRange] : value, enough, m_lists);
    } else if (const auto list = column.byValue.find(m_matcher.keyOf(test, value)); list != column.byValue.end()) {
        m_lists.push_back(&list->second);
        found.entries = list->second.size();
    }
    found.lists = m_lists.size() - found.firstList;
    return found;
}

} // namespace ks::caches
