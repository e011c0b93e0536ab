#include "core/caches/match/test_list.h"

#include "core/caches/match/shared_fields.h"

namespace ks::caches {
namespace {

KnownExtent knownExtentOf(const Layout& layout)
{
    return {layout.unrecorded, layout.inputs.size(), layout.outputs.size()};
}

} // namespace

TestList::TestList(const Layout& entry, const Layout& request)
    : m_entry(entry)
    , m_request(request)
{
    m_tests.reserve(std::min(entry.words, request.words) + 2);
    if (entry.opType != request.opType) {
        m_tests.push_back({Test::Kind::Fails, {descriptor::Field::OpType}});
    }
}

bool TestList::skipsAbsent(bool outputs) const
{
    return !outputs && pairsPresentInputs(m_entry.unrecorded, m_request.unrecorded);
}

bool TestList::counts(descriptor::Field field, std::size_t entry, std::size_t request)
{
    if (entry != request) {
        m_tests.push_back({.kind = Test::Kind::Fails, .slot = slot(field), .counts = {entry, request}});
    }
    return entry == request;
}

Test& TestList::add(Test::Kind kind, descriptor::Field field, std::uint32_t entry, std::uint32_t request,
    std::optional<std::uint32_t> index)
{
    return m_tests.emplace_back(Test{.kind = kind, .slot = slot(field, index), .entry = entry, .request = request});
}

void TestList::tensorCount(bool outputs)
{
    const auto countOf = [&](const Layout& layout) {
        const auto& tensors = outputs ? layout.outputs : layout.inputs;
        return skipsAbsent(outputs)
            ? static_cast<std::size_t>(std::ranges::count(tensors, false, &TensorLayout::absent))
            : tensors.size();
    };
    const std::size_t held = countOf(m_entry);
    const std::size_t asked = countOf(m_request);
    const Layout& shorter = held < asked ? m_entry : m_request;
    if (knownExtentOf(shorter).mayHaveMore(outputs)) {
        return;
    }
    m_output = outputs;
    counts(descriptor::Field::TensorCount, held, asked);
    m_output = false;
}

void TestList::scope()
{
    if (knowsConstants()) {
        add(Test::Kind::Equal, descriptor::Field::ScopeId, Layout::scope(), Layout::scope());
    }
}

void TestList::binaries(Test::Kind kind)
{
    if (!knowsConstants()) {
        return;
    }
    counts(descriptor::Field::BinaryCount, m_entry.binaries, m_request.binaries);
    for (std::uint32_t index = 0; index < std::min(m_entry.binaries, m_request.binaries); ++index) {
        add(kind, descriptor::Field::Binary, Layout::binary(index), Layout::binary(index), index);
    }
}

void TestList::attributes()
{
    std::vector<std::string> names;
    std::ranges::set_union(m_entry.attributes, m_request.attributes, std::back_inserter(names));
    for (std::string& name : names) {
        const auto held = m_entry.attribute(name);
        const auto asked = m_request.attribute(name);
        if ((held && asked) || !knownExtentOf(held ? m_request : m_entry).mayHave(name)) {
            m_tests.push_back({.kind = held && asked ? Test::Kind::Attribute : Test::Kind::Fails,
                .slot = {.field = descriptor::Field::Attribute, .attribute = std::move(name)},
                .entry = held,
                .request = asked});
        }
    }
}

void TestList::eachTensor(bool outputs, const std::function<void(const TensorLayout&, const TensorLayout&)>& compare)
{
    const auto& held = outputs ? m_entry.outputs : m_entry.inputs;
    const auto& asked = outputs ? m_request.outputs : m_request.inputs;
    const bool skips = skipsAbsent(outputs);
    m_output = outputs;
    for (std::uint32_t ofEntry = 0, ofRequest = 0; ofEntry < held.size() && ofRequest < asked.size();) {
        if (skips && held[ofEntry].absent) {
            ++ofEntry;
        } else if (skips && asked[ofRequest].absent) {
            ++ofRequest;
        } else {
            m_tensor = ofRequest;
            compare(held[ofEntry++], asked[ofRequest++]);
        }
    }
    m_tensor.reset();
    m_output = false;
}

void TestList::formatsThenType(const TensorLayout& entry, const TensorLayout& request)
{
    add(Test::Kind::Equal, descriptor::Field::Format, entry.format(), request.format());
    if (knowsOrigins()) {
        add(Test::Kind::Equal, descriptor::Field::OriginFormat, entry.originFormat(), request.originFormat());
    }
    add(Test::Kind::Equal, descriptor::Field::Dtype, entry.dtype(), request.dtype());
}

void TestList::ranks(const TensorLayout& entry, const TensorLayout& request)
{
    counts(descriptor::Field::Rank, entry.rank, request.rank);
    if (knowsOrigins()) {
        counts(descriptor::Field::OriginRank, entry.originRank, request.originRank);
    }
}

void TestList::bothShapes(const TensorLayout& entry, const TensorLayout& request)
{
    const std::size_t first = m_tests.size();
    const std::uint32_t stored = entry.rank == request.rank ? entry.rank : 0;
    for (std::uint32_t dim = 0; dim < stored; ++dim) {
        add(Test::Kind::Equal, descriptor::Field::Shape, entry.dim(dim), request.dim(dim), dim);
    }
    if (!knowsOrigins() || entry.originRank != request.originRank) {
        return;
    }
    for (std::uint32_t dim = 0; dim < entry.originRank; ++dim) {
        add(Test::Kind::Equal, descriptor::Field::OriginShape, entry.originDim(dim), request.originDim(dim), dim).twin =
            dim < stored ? std::optional(first + dim) : std::nullopt;
    }
}

void TestList::sameRanges(const TensorLayout& entry, const TensorLayout& request)
{
    if (counts(descriptor::Field::ShapeRangeSize, entry.ranges, request.ranges)) {
        for (std::uint32_t dim = 0; dim < entry.ranges; ++dim) {
            add(Test::Kind::SameRange, descriptor::Field::ShapeRange, entry.range(dim), request.range(dim), dim);
        }
    }
}

} // namespace ks::caches
