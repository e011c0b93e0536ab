// Entries are grouped by operator type, and then into families of one layout, whose fields line up word for word. To
// find matches, a request visits only the families whose structure can fit it, and in each only the entries that agree
// with it in every field tested for equality. To find the nearest, it searches the families within a budget.

#include "core/caches/match/entry_index.h"

namespace ks::caches {

EntryIndex::EntryIndex(Matcher& matcher)
    : m_matcher(matcher)
{
}

void EntryIndex::add(DescriptorId entry)
{
    const LayoutId layout = m_matcher.pool().layoutIdOf(entry);
    const auto [family, isNew] = m_families.try_emplace(layout, m_matcher, layout);
    if (isNew) {
        m_byOp.try_emplace(m_matcher.pool().layout(layout).op, m_matcher).first->second.add(family->second);
    }
    family->second.add(entry);
    ++m_size;
}

void EntryIndex::clear()
{
    // New tables are assigned, since clearing one takes time by its largest size, and a log may have thousands of
    // processes.
    m_byOp = decltype(m_byOp)();
    m_families = decltype(m_families)();
    m_size = 0;
}

const std::vector<DescriptorId>& EntryIndex::matches(DescriptorId request)
{
    const Layout& layout = m_matcher.pool().layoutOf(request);
    m_found.clear();
    if (const auto families = m_byOp.find(layout.op); families != m_byOp.end()) {
        for (EntryFamily* family : families->second.candidatesFor(layout)) {
            family->addMatches(request, m_found);
        }
    }
    return m_found;
}

EntryIndex::Nearest EntryIndex::nearest(DescriptorId request)
{
    const Layout& layout = m_matcher.pool().layoutOf(request);
    const auto families = m_byOp.find(layout.op);
    if (families == m_byOp.end()) {
        return {};
    }
    NearestSearch search{.request = request, .budget = m_budget + comparisonsForEachSearch * (layout.words + 16)};
    const auto known = m_families.find(m_matcher.pool().layoutIdOf(request));
    EntryFamily* own = known != m_families.end() ? &known->second : nullptr;
    if (own) {
        own->improve(search);
    }
    for (EntryFamily* family : families->second.all()) {
        if (family == own) {
            continue;
        }
        search.floor = 0;
        if (!search.goesOn()) {
            break;
        }
        family->improve(search);
    }
    m_budget = std::max<std::int64_t>(search.budget, 0);
    return {search.nearest, search.cutShort};
}

} // namespace ks::caches
