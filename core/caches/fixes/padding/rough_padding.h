#pragma once

#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/fixes/padding/steps.h"

namespace ks::caches {

/// Padding without a model: every size that varies within its form is rounded up by itself, but a oneDNN problem's
/// output is computed from its input. That can pad weights, and merge sizes that a stride keeps apart.
class RoughPadding {
public:
    RoughPadding(const Forms& forms, const std::vector<RequestRun>& runs);

    bool padsAnything() const { return !m_varies.empty(); }
    std::vector<Word> paddedSizes(DescriptorId request, std::uint64_t bucket) const;

private:
    const Forms& m_forms;
    /// For the forms in which something varies, whether each size does.
    std::map<FormId, std::vector<bool>> m_varies;
};

} // namespace ks::caches
