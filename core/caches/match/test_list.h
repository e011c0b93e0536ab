#pragma once

#include "core/caches/match/rules.h"

#include <functional>

namespace ks::caches {

/// The steps that the rules are put together from. They leave out what either side's source does not record, as
/// `sharedFields` does for whole descriptors.
class TestList {
public:
    TestList(const Layout& entry, const Layout& request);

    std::vector<Test> take() { return std::move(m_tests); }
    bool knowsOrigins() const { return !m_entry.unrecorded.origins && !m_request.unrecorded.origins; }

    /// True if they are equal.
    bool counts(descriptor::Field field, std::size_t entry, std::size_t request);
    Test& add(Test::Kind kind, descriptor::Field field, std::uint32_t entry, std::uint32_t request,
        std::optional<std::uint32_t> index = {});

    void tensorCount(bool outputs);
    void scope();
    void binaries(Test::Kind kind);
    void attributes();

    void eachTensor(bool outputs, const std::function<void(const TensorLayout&, const TensorLayout&)>& compare);
    void formatsThenType(const TensorLayout& entry, const TensorLayout& request);
    void ranks(const TensorLayout& entry, const TensorLayout& request);
    void bothShapes(const TensorLayout& entry, const TensorLayout& request);
    void sameRanges(const TensorLayout& entry, const TensorLayout& request);

private:
    Slot slot(descriptor::Field field, std::optional<std::uint32_t> index = {}) const
    {
        return {.field = field, .output = m_output, .tensor = m_tensor, .index = index};
    }
    bool knowsConstants() const { return !m_entry.unrecorded.constants && !m_request.unrecorded.constants; }
    bool skipsAbsent(bool outputs) const;

    const Layout& m_entry;
    const Layout& m_request;
    std::vector<Test> m_tests;
    bool m_output = false;
    std::optional<std::uint32_t> m_tensor;
};

} // namespace ks::caches
