#include "core/caches/fixes/padding/rough_padding.h"

#include <cmath>

namespace ks::caches {
namespace {

/// How much a problem's output grows along one axis, such as "w", when its input grows to `input`. Only the left
/// border is logged, so the logged output keeps its difference from the formula.
Word outputGrowth(const descriptor::Descriptor& problem, const std::string& axis, Word input)
{
    const auto part = [&](const char* letter, double absent) {
        const auto found = problem.attributes.find(letter + axis);
        return found != problem.attributes.end() ? found->second.number().value_or(absent) : absent;
    };
    const double stride = std::max(part("s", 1), 1.0);
    const auto outputOf = [&](double size) {
        if (problem.opType == "deconvolution") {
            return size * stride;
        }
        // Without a window it is a resampling, which scales.
        if (part("k", 0) == 0) {
            return std::round(size * part("o", 1) / std::max(part("i", 1), 1.0));
        }
        return std::floor((size + 2 * part("p", 0) - (part("k", 1) - 1) * (part("d", 0) + 1) - 1) / stride);
    };
    const double growth = outputOf(static_cast<double>(input)) - outputOf(part("i", 1));
    return growth > 0 ? static_cast<Word>(std::min(growth, 1e15)) : 0;
}

} // namespace

RoughPadding::RoughPadding(const Forms& forms, const std::vector<RequestRun>& runs)
    : m_forms(forms)
{
    std::vector<DescriptorId> firsts(forms.count(), none);
    std::vector<std::vector<bool>> varies(forms.count());
    for (const RequestRun& run : runs) {
        for (const DescriptorId request : run.requests) {
            const FormId form = forms.formOf(request);
            if (firsts[form] == none) {
                firsts[form] = request;
                varies[form].resize(forms.sizeCount(form));
            }
            for (std::size_t size = 0; size < varies[form].size(); ++size) {
                if (!varies[form][size] && forms.sizesOf(request)[size] != forms.sizesOf(firsts[form])[size]) {
                    varies[form][size] = true;
                }
            }
        }
    }
    for (FormId form = 0; form < varies.size(); ++form) {
        if (std::ranges::count(varies[form], true) > 0) {
            m_varies.emplace(form, std::move(varies[form]));
        }
    }
}

std::vector<Word> RoughPadding::paddedSizes(DescriptorId request, std::uint64_t bucket) const
{
    const FormId form = m_forms.formOf(request);
    const auto recorded = m_forms.sizesOf(request);
    std::vector<Word> sizes(recorded.begin(), recorded.end());
    const auto varies = m_varies.find(form);
    if (varies == m_varies.end()) {
        return sizes;
    }
    std::map<std::string, Word> problemParts;
    // Attributes come in the order of their names, so "iw" is padded before "ow" is reached.
    for (std::size_t size = 0; size < sizes.size(); ++size) {
        const std::string& name = m_forms.slotOf(form, size).attribute;
        const auto input = name.starts_with('o') ? problemParts.find("i" + name.substr(1)) : problemParts.end();
        if (input != problemParts.end()) {
            sizes[size] += outputGrowth(m_forms.descriptor(form, recorded), name.substr(1), input->second);
        } else if (varies->second[size]) {
            sizes[size] = roundedUp(sizes[size], bucket);
        }
        if (!name.empty()) {
            problemParts[name] = sizes[size];
        }
    }
    return sizes;
}

} // namespace ks::caches
