#include "core/cache/entry_index.h"

#include <tsl/robin_map.h>

#include <bit>

namespace ks {
namespace {

using Entries = std::vector<DescriptorId>;

bool testsEquality(const Test& test)
{
    return test.kind == Test::Kind::Equal || test.kind == Test::Kind::Binary || test.kind == Test::Kind::Attribute;
}

struct Best {
    std::size_t distance = SIZE_MAX;
    std::optional<DescriptorId> entry;
};

} // namespace

/// Ranges sorted by their start within classes of similar width, so that finding those around a size visits few others.
class RangeColumn {
public:
    void add(DimRange range, DescriptorId entry)
    {
        if (range.high != DimRange::unbounded && range.high < range.low) {
            return;
        }
        const std::uint64_t width = static_cast<std::uint64_t>(range.high) - static_cast<std::uint64_t>(range.low);
        const auto bits = range.high == DimRange::unbounded ? 64U : static_cast<unsigned>(std::bit_width(width));
        m_byWidth[bits][{range.low, range.high}].push_back(entry);
    }

    /// Stops early once the lists hold `enough` entries.
    std::size_t collect(Word size, std::size_t enough, std::vector<const Entries*>& lists) const
    {
        std::size_t total = 0;
        for (const auto& [bits, ranges] : m_byWidth) {
            const bool wide = bits > 61 || size < INT64_MIN / 2;
            const Word earliest = wide ? INT64_MIN : size - static_cast<Word>(std::uint64_t{1} << bits);
            for (auto each = ranges.lower_bound({earliest, INT64_MIN});
                each != ranges.end() && each->first.first <= size && total < enough; ++each) {
                if (DimRange{each->first.first, each->first.second}.contains(size)) {
                    lists.push_back(&each->second);
                    total += each->second.size();
                }
            }
        }
        return total;
    }

private:
    std::map<unsigned, std::map<std::pair<Word, Word>, Entries>> m_byWidth;
};

/// Entries by the value of one word. It is filled only once some search needs it.
struct WordColumn {
    std::size_t indexed = 0;
    tsl::robin_pg_map<Word, Entries> byValue;
    RangeColumn byRange;
};

/// The entries of one layout.
class EntryIndex::Family {
public:
    Family(Matcher& matcher, LayoutId layout)
        : m_matcher(matcher)
        , m_pool(matcher.pool())
        , m_layout(layout)
    {
    }

    void add(DescriptorId entry) { m_entries.push_back(entry); }
    const TestPlan& planFor(DescriptorId request) { return m_matcher.plan(m_layout, m_pool.layoutIdOf(request)); }

    void addMatches(DescriptorId request, Entries& found)
    {
        const TestPlan& plan = planFor(request);
        if (plan.certainFailures > 0) {
            return;
        }
        // A match agrees in all the words that are tested for equality, and those are the same in every such plan.
        for (; m_signatures.indexed < m_entries.size(); ++m_signatures.indexed) {
            const DescriptorId entry = m_entries[m_signatures.indexed];
            m_signatures.byValue[signatureOf(plan, &Test::entry, m_pool.words(entry))].push_back(entry);
        }
        const Word* asked = m_pool.words(request);
        const auto bucket = m_signatures.byValue.find(signatureOf(plan, &Test::request, asked));
        if (bucket == m_signatures.byValue.end()) {
            return;
        }
        m_lists.assign(1, &bucket->second);
        Probe shortest{bucket->second.size(), 0, 1};
        for (const Test& test : plan.tests) {
            if (test.kind == Test::Kind::InRange && shortest.entries > 4) {
                shortest = std::min(shortest, probe(test, asked, shortest.entries));
            }
        }
        for (const Entries* list : listsOf(shortest)) {
            std::ranges::copy_if(*list, std::back_inserter(found),
                [&](DescriptorId entry) { return m_matcher.distance(plan, m_pool.words(entry), asked, 1) == 0; });
        }
    }

    /// An entry in none of the first k lists differs in at least k more fields. So the search takes the shortest
    /// lists first, and ends as soon as what it has found is that close.
    void improve(DescriptorId request, Best& best)
    {
        const TestPlan& plan = planFor(request);
        std::size_t floor = plan.certainFailures;
        const auto settled = [&] { return best.distance <= std::max<std::size_t>(floor, 1); };
        if (settled()) {
            return;
        }
        const Word* asked = m_pool.words(request);
        const auto search = [&](const Entries& list) {
            // Newest first: of two that tie, the later is the likelier relative.
            for (auto entry = list.rbegin(); entry != list.rend() && !settled(); ++entry) {
                const std::size_t distance = m_matcher.distance(plan, m_pool.words(*entry), asked, best.distance);
                best = distance < best.distance ? Best{distance, *entry} : best;
            }
        };
        m_lists.clear();
        m_probes.clear();
        for (const Test& test : plan.tests) {
            if ((testsEquality(test) && !test.twin) || test.kind == Test::Kind::InRange) {
                m_probes.push_back(probe(test, asked, SIZE_MAX));
            }
        }
        std::ranges::sort(m_probes, std::less());
        for (const Probe& each : m_probes) {
            for (const Entries* list : listsOf(each)) {
                search(*list);
            }
            ++floor;
        }
        search(m_entries);
    }

private:
    /// The stretch of m_lists that holds every entry which passes one test.
    struct Probe {
        std::size_t entries = 0;
        std::size_t firstList = 0;
        std::size_t lists = 0;

        auto operator<=>(const Probe&) const = default;
    };

    std::span<const Entries* const> listsOf(const Probe& probe) const
    {
        return std::span(m_lists).subspan(probe.firstList, probe.lists);
    }

    Word signatureOf(const TestPlan& plan, std::optional<std::uint32_t> Test::* side, const Word* words)
    {
        m_key.clear();
        for (const Test& test : plan.tests) {
            if (testsEquality(test)) {
                m_key.push_back(m_matcher.keyOf(test, words[*(test.*side)]));
            }
        }
        return static_cast<Word>(hashOf(m_key));
    }

    Probe probe(const Test& test, const Word* asked, std::size_t enough)
    {
        const bool ranged = test.kind == Test::Kind::InRange;
        m_columns.resize(m_pool.layout(m_layout).words);
        WordColumn& column = m_columns[*test.entry];
        for (; column.indexed < m_entries.size(); ++column.indexed) {
            const DescriptorId entry = m_entries[column.indexed];
            const Word* held = m_pool.words(entry) + *test.entry;
            ranged ? column.byRange.add({held[0], held[1]}, entry)
                   : column.byValue[m_matcher.keyOf(test, *held)].push_back(entry);
        }
        Probe found{0, m_lists.size()};
        const Word value = asked[*test.request];
        if (ranged) {
            found.entries = column.byRange.collect(
                value < 0 && test.requestRange ? asked[*test.requestRange] : value, enough, m_lists);
        } else if (const auto list = column.byValue.find(m_matcher.keyOf(test, value)); list != column.byValue.end()) {
            m_lists.push_back(&list->second);
            found.entries = list->second.size();
        }
        found.lists = m_lists.size() - found.firstList;
        return found;
    }

    Matcher& m_matcher;
    const DescriptorPool& m_pool;
    LayoutId m_layout;
    Entries m_entries;
    WordColumn m_signatures;
    std::vector<WordColumn> m_columns;
    // Room for one search, kept to spare the allocations.
    std::vector<Word> m_key;
    std::vector<const Entries*> m_lists;
    std::vector<Probe> m_probes;
};

EntryIndex::EntryIndex(Matcher& matcher)
    : m_matcher(matcher)
    , m_families(matcher.pool().layoutCount())
    , m_byOp(matcher.pool().opCount())
{
}

EntryIndex::~EntryIndex() = default;

void EntryIndex::add(DescriptorId entry)
{
    const LayoutId layout = m_matcher.pool().layoutIdOf(entry);
    if (!m_families[layout]) {
        m_families[layout] = std::make_unique<Family>(m_matcher, layout);
        m_byOp[m_matcher.pool().layout(layout).op].push_back(m_families[layout].get());
    }
    m_families[layout]->add(entry);
    ++m_size;
}

const std::vector<DescriptorId>& EntryIndex::matches(DescriptorId request)
{
    const DescriptorPool& pool = m_matcher.pool();
    m_found.clear();
    for (Family* family : m_byOp[pool.layoutOf(request).op]) {
        family->addMatches(request, m_found);
    }
    return m_found;
}

std::optional<DescriptorId> EntryIndex::nearest(DescriptorId request)
{
    const DescriptorPool& pool = m_matcher.pool();
    Best best;
    Family* own = m_families[pool.layoutIdOf(request)].get();
    if (own) {
        own->improve(request, best);
    }
    for (Family* family : m_byOp[pool.layoutOf(request).op]) {
        if (family != own && best.distance > 1) {
            family->improve(request, best);
        }
    }
    return best.entry;
}

} // namespace ks
