#include "core/cache/padding_cure.h"

#include <array>
#include <bit>
#include <set>

namespace ks {
namespace {

/// The parts of a oneDNN problem that are sizes of its data, and of those, the ones whose product is its work.
constexpr std::array<std::string_view, 8> dataSizes{"mb", "t", "id", "ih", "iw", "od", "oh", "ow"};
constexpr std::array<std::string_view, 6> workSizes{"mb", "t", "ic", "id", "ih", "iw"};

bool isDataSize(const Slot& slot)
{
    return slot.field != Field::Attribute || std::ranges::count(dataSizes, slot.attribute) > 0;
}

double elementsOf(const Descriptor& descriptor)
{
    double problem = 0;
    for (const std::string_view name : workSizes) {
        if (const auto found = descriptor.attributes.find(std::string(name)); found != descriptor.attributes.end()) {
            problem = std::max(problem, 1.0) * found->second.number().value_or(1);
        }
    }
    double largest = problem;
    for (const TensorDesc& tensor : descriptor.tensors) {
        double elements = 1;
        for (const std::int64_t dim : tensor.shape) {
            elements *= static_cast<double>(std::max<std::int64_t>(dim, 1));
        }
        largest = std::max(largest, elements);
    }
    return largest;
}

/// For each layout, the words in which its descriptors differ.
std::vector<std::vector<bool>> varyingWords(const DescriptorPool& pool)
{
    std::vector<std::vector<bool>> varies(pool.layoutCount());
    std::vector<DescriptorId> firsts(pool.layoutCount(), none);
    for (DescriptorId id = 0; id < pool.size(); ++id) {
        const LayoutId layout = pool.layoutIdOf(id);
        firsts[layout] = std::min(firsts[layout], id);
        varies[layout].resize(pool.layout(layout).words);
        for (std::size_t word = 0; word < varies[layout].size(); ++word) {
            varies[layout][word] = varies[layout][word] || pool.words(id)[word] != pool.words(firsts[layout])[word];
        }
    }
    return varies;
}

class Padder {
public:
    explicit Padder(std::uint64_t bucket)
        : m_bucket(bucket)
    {
    }

    /// A size that recurs in other tensors, as a sequence length does, is padded wherever it varies.
    void padDims(Descriptor& descriptor, const Layout& layout, const std::vector<bool>& varies, std::int64_t size) const
    {
        const auto pad = [&](std::vector<std::int64_t>& dims, std::uint32_t firstWord) {
            for (std::size_t dim = 0; dim < dims.size(); ++dim) {
                dims[dim] = dims[dim] == size && varies[firstWord + dim] ? rounded(size) : dims[dim];
            }
        };
        for (const auto& [tensors, places] :
            {std::pair(&descriptor.tensors, &layout.inputs), std::pair(&descriptor.outputs, &layout.outputs)}) {
            for (std::size_t index = 0; index < tensors->size(); ++index) {
                pad((*tensors)[index].shape, (*places)[index].dim(0));
                pad((*tensors)[index].originShape, (*places)[index].originDim(0));
            }
        }
    }

    void padAttributes(Descriptor& descriptor, const Cause& cause) const
    {
        for (auto& [name, value] : descriptor.attributes) {
            const Slot slot{.field = Field::Attribute, .attribute = name};
            const auto also = cause.also.find(slot);
            const bool goesAlong = also != cause.also.end() && 2 * also->second >= cause.count && isDataSize(slot);
            if (auto* size = std::get_if<std::int64_t>(&value.held); size && (slot == cause.slot || goesAlong)) {
                *size = rounded(*size);
            }
        }
    }

private:
    std::int64_t rounded(std::int64_t size) const
    {
        const auto value = static_cast<std::uint64_t>(size);
        if (size <= 0 || size > INT64_MAX / 4) {
            return size;
        }
        return static_cast<std::int64_t>(
            m_bucket == powersOfTwo ? std::bit_ceil(value) : (value + m_bucket - 1) / m_bucket * m_bucket);
    }

    std::uint64_t m_bucket;
};

} // namespace

std::vector<const Cause*> paddableCauses(const Replay& replay)
{
    std::vector<const Cause*> chosen;
    std::set<std::string_view> ops;
    for (const Cause& cause : replay.causes) {
        if (cause.span && cause.count >= 3 && isDataSize(cause.slot) && ops.insert(cause.opType).second) {
            chosen.push_back(&cause);
        }
    }
    return chosen;
}

PaddedTrace padTrace(const Trace& trace, const std::vector<const Cause*>& causes, std::uint64_t bucket, RuleSet rules)
{
    struct Padded {
        DescriptorId id = none;
        double before = 0;
        double after = 0;
    };
    std::map<std::string_view, const Cause*> byOp;
    for (const Cause* cause : causes) {
        byOp.emplace(cause->opType, cause);
    }
    const auto padded = std::make_shared<Trace>(trace);
    const Padder padder(bucket);
    const auto varies = varyingWords(trace.pool);
    std::vector<Padded> known(trace.pool.size());
    double before = 0;
    double after = 0;
    for (Event& event : padded->events) {
        if (event.kind != Event::Kind::Request) {
            continue;
        }
        Padded& made = known[event.descriptor];
        if (made.id == none) {
            Descriptor descriptor = trace.pool.descriptor(event.descriptor);
            made.before = elementsOf(descriptor);
            const auto cause = byOp.find(descriptor.opType);
            if (const auto size = cause != byOp.end() ? sizeAt(trace.pool, event.descriptor, cause->second->slot, rules)
                                                      : std::nullopt) {
                cause->second->slot.field == Field::Attribute
                    ? padder.padAttributes(descriptor, *cause->second)
                    : padder.padDims(descriptor, trace.pool.layoutOf(event.descriptor),
                          varies[trace.pool.layoutIdOf(event.descriptor)], *size);
            }
            made.after = elementsOf(descriptor);
            made.id = padded->pool.intern(descriptor);
        }
        event.descriptor = made.id;
        before += made.before;
        after += made.after;
    }
    return {padded, before > 0 ? after / before - 1 : 0};
}

} // namespace ks
