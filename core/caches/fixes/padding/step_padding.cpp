#include "core/caches/fixes/padding/step_padding.h"

#include <set>

namespace ks::caches {

StepPadding::StepPadding(const Forms& forms, const SteppedTrace& stepped, bool mayRebuild)
    : m_forms(forms)
    , m_stepped(stepped)
{
    std::set<std::size_t> usualLengths;
    for (const SteppedTrace::DistinctStep& step : stepped.distinct) {
        if (!step.atEdge) {
            usualLengths.insert(step.requests.size());
        }
    }
    std::unordered_map<std::vector<Word>, std::uint32_t, WordsHash> sequences;
    bool sizesDecide = mayRebuild;
    for (std::uint32_t step = 0; step < stepped.distinct.size(); ++step) {
        const StepRequests requests = stepped.distinct[step].requests;
        const std::vector<Word> sizes = stepped.model.independentsIn(step);
        if (!usualLengths.contains(requests.size()) || std::ranges::count(sizes, SizeModel::missing) > 0) {
            m_sequences.push_back(none);
            continue;
        }
        std::vector<Word> sequence;
        std::ranges::transform(
            requests, std::back_inserter(sequence), [&](DescriptorId id) { return forms.formOf(id); });
        m_sequences.push_back(sequences.try_emplace(std::move(sequence), sequences.size()).first->second);
        const std::uint32_t sameSizes = m_bySizes.try_emplace(sizes, step).first->second;
        sizesDecide = sizesDecide && m_sequences[sameSizes] == m_sequences[step];
    }
    if (!sizesDecide || sequences.size() < 2) {
        m_bySizes.clear();
    }
}

std::vector<std::shared_ptr<const StepPadding::PaddedStep>> StepPadding::pad(
    std::uint64_t bucket, const std::vector<bool>& chosen, PaddedPool& pool) const
{
    // Steps with one sequence of forms and the same padded sizes make the same requests.
    std::map<std::pair<std::uint32_t, std::vector<Word>>, std::shared_ptr<const PaddedStep>> known;
    std::vector<std::shared_ptr<const PaddedStep>> padded;
    for (std::uint32_t step = 0; step < m_stepped.distinct.size(); ++step) {
        std::vector<Word> sizes = m_stepped.model.independentsIn(step);
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            if (chosen[size]) {
                sizes[size] = roundedUp(sizes[size], bucket);
            }
        }
        const auto buildFrom = [&](std::uint32_t source) {
            return std::make_shared<const PaddedStep>(PaddedStep{source, requestsOf(source, sizes, pool)});
        };
        if (m_sequences[step] == none) {
            padded.push_back(buildFrom(step));
            continue;
        }
        auto& same = known[{m_bySizes.empty() ? m_sequences[step] : none, sizes}];
        if (!same) {
            same = buildFrom(m_bySizes.empty() ? step : nearestTo(sizes));
        }
        padded.push_back(same);
    }
    return padded;
}

std::uint32_t StepPadding::nearestTo(const std::vector<Word>& sizes) const
{
    // Only among the neighbours by the first size, which keeps the cost linear.
    constexpr int reach = 256;
    auto first = m_bySizes.lower_bound(sizes);
    auto last = first;
    for (int left = reach; left > 0; --left) {
        if (first != m_bySizes.begin()) {
            --first;
        }
        if (last != m_bySizes.end()) {
            ++last;
        }
    }
    return std::ranges::min_element(first, last, {}, [&](const auto& recorded) {
        double distance = 0;
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            distance += static_cast<double>(std::abs(recorded.first[size] - sizes[size]))
                / static_cast<double>(std::max<Word>(sizes[size], 1));
        }
        return distance;
    })->second;
}

// A form can occur more or less often in the first or the last step, whose sites then have no other step to learn
// from. Such a request borrows the usual site of its form that gives its recorded sizes.
std::vector<Columns::Site> StepPadding::sitesOf(std::uint32_t step) const
{
    const SteppedTrace::DistinctStep& recorded = m_stepped.distinct[step];
    std::vector<Columns::Site> sites = m_stepped.columns.sitesOf(recorded.requests);
    if (!recorded.atEdge) {
        return sites;
    }
    const std::vector<Word> columns = m_stepped.model.columnsFor(m_stepped.model.independentsIn(step));
    std::map<FormId, std::map<std::vector<Word>, Columns::Site>> usual;
    for (std::size_t index = 0; index < sites.size(); ++index) {
        if (sites[index].stepCount > 1) {
            continue;
        }
        const DescriptorId request = recorded.requests[index];
        const auto [ofForm, isNew] = usual.try_emplace(m_forms.formOf(request));
        if (isNew) {
            for (const Columns::Site& site : m_stepped.columns.usualSitesOf(ofForm->first)) {
                ofForm->second.emplace(sizesAt(site, site.example, columns), site);
            }
        }
        const auto sizes = m_forms.sizesOf(request);
        if (const auto alike = ofForm->second.find({sizes.begin(), sizes.end()}); alike != ofForm->second.end()) {
            sites[index] = alike->second;
        }
    }
    return sites;
}

std::vector<Word> StepPadding::sizesAt(
    const Columns::Site& site, DescriptorId request, const std::vector<Word>& columns) const
{
    const auto recorded = m_forms.sizesOf(request);
    std::vector<Word> sizes(recorded.begin(), recorded.end());
    for (std::size_t size = 0; size < sizes.size(); ++size) {
        if (site.columns[size] != none && columns[site.columns[size]] != SizeModel::missing) {
            sizes[size] = columns[site.columns[size]];
        }
    }
    return sizes;
}

std::vector<DescriptorId> StepPadding::requestsOf(
    std::uint32_t step, const std::vector<Word>& sizes, PaddedPool& pool) const
{
    const StepRequests recorded = m_stepped.distinct[step].requests;
    const std::vector<Columns::Site> sites = sitesOf(step);
    const std::vector<Word> columns = m_stepped.model.columnsFor(sizes);
    std::vector<DescriptorId> requests(recorded.size());
    for (std::size_t index = 0; index < recorded.size(); ++index) {
        requests[index] = pool.intern(m_forms.formOf(recorded[index]), sizesAt(sites[index], recorded[index], columns));
    }
    return requests;
}

} // namespace ks::caches
