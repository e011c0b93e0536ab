#include "core/caches/fixes/padding/columns.h"

#include <tsl/robin_map.h>

namespace ks::caches {
namespace {

template <class Block>
struct FormInStep {
    std::uint32_t occurrences = 0;
    std::uint32_t seen = 0;
    Block* block = nullptr;
};

template <class Block>
void countForms(const Forms& forms, StepRequests step, tsl::robin_map<FormId, FormInStep<Block>>& counts)
{
    counts.clear();
    for (const DescriptorId request : step) {
        ++counts[forms.formOf(request)].occurrences;
    }
}

} // namespace

Columns::Columns(const Forms& forms, std::span<const StepRequests> steps)
    : m_forms(forms)
    , m_stepCount(steps.size())
{
    std::vector<std::pair<Block*, std::uint32_t>> sitesInOrder;
    tsl::robin_map<FormId, FormInStep<Block>> counts;
    for (std::uint32_t step = 0; step < steps.size(); ++step) {
        countForms(forms, steps[step], counts);
        for (const DescriptorId request : steps[step]) {
            const FormId form = forms.formOf(request);
            FormInStep<Block>& here = counts[form];
            if (!here.block) {
                here.block =
                    &m_blocks.try_emplace({form, here.occurrences}, Block{form, here.occurrences}).first->second;
                here.block->steps.push_back(step);
            }
            if (here.block->steps.size() == 1) {
                sitesInOrder.emplace_back(here.block, here.seen++);
            }
            here.block->requests.push_back(request);
        }
    }
    for (const auto& [block, occurrence] : sitesInOrder) {
        addColumns(*block, occurrence);
    }
}

void Columns::addColumns(Block& block, std::uint32_t occurrence)
{
    const std::size_t sizes = m_forms.sizeCount(block.form);
    block.columns.resize(block.occurrences * sizes, none);
    std::vector<Word> values;
    for (std::size_t size = 0; size < sizes && block.steps.size() > 1; ++size) {
        values.clear();
        for (std::size_t at = occurrence; at < block.requests.size(); at += block.occurrences) {
            values.push_back(m_forms.sizesOf(block.requests[at])[size]);
        }
        if (std::ranges::count(values, values.front()) == std::ssize(values)) {
            continue;
        }
        const std::size_t hash = hashOf(values);
        const auto [begin, end] = m_byValues.equal_range(hash);
        auto equal = std::find_if(begin, end, [&](const auto& each) {
            const Column& other = m_columns[each.second];
            return other.values == values && std::ranges::equal(other.steps, block.steps);
        });
        if (equal == end) {
            equal = m_byValues.emplace(hash, m_columns.size());
            m_columns.push_back({block.steps, values});
        }
        m_columns[equal->second].positions.emplace_back(block.form, size);
        block.columns[occurrence * sizes + size] = equal->second;
    }
}

Columns::Site Columns::siteIn(const Block& block, std::uint32_t occurrence) const
{
    const std::size_t sizes = m_forms.sizeCount(block.form);
    return {.example = block.requests[occurrence],
        .columns = std::span(block.columns).subspan(occurrence * sizes, sizes),
        .stepCount = block.steps.size()};
}

std::vector<Columns::Site> Columns::sitesOf(StepRequests step) const
{
    tsl::robin_map<FormId, FormInStep<const Block>> counts;
    countForms(m_forms, step, counts);
    std::vector<Site> sites;
    sites.reserve(step.size());
    for (const DescriptorId request : step) {
        const FormId form = m_forms.formOf(request);
        FormInStep<const Block>& here = counts[form];
        if (!here.block) {
            here.block = &m_blocks.at({form, here.occurrences});
        }
        sites.push_back(siteIn(*here.block, here.seen++));
    }
    return sites;
}

std::vector<Columns::Site> Columns::usualSitesOf(FormId form) const
{
    const auto usual = std::ranges::max_element(m_blocks.lower_bound({form, 0}), m_blocks.lower_bound({form + 1, 0}),
        {}, [](const auto& each) { return each.second.steps.size(); });
    std::vector<Site> sites;
    sites.reserve(usual->second.occurrences);
    for (std::uint32_t occurrence = 0; occurrence < usual->second.occurrences; ++occurrence) {
        sites.push_back(siteIn(usual->second, occurrence));
    }
    return sites;
}

} // namespace ks::caches
