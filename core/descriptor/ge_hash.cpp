#include "core/descriptor/ge_hash.h"

#include "core/base/bytes.h"

namespace ks::descriptor {
namespace {

constexpr std::uint64_t geSeed = 0x7863a7de;

std::uint64_t mix(std::uint64_t seed, std::uint64_t value)
{
    return seed ^ (value + 0x9e3779b9 + (seed << 6U) + (seed >> 2U));
}

/// MurmurHash64A with libstdc++'s seed. std::hash would give another value with another standard library.
std::uint64_t stringHash(std::string_view text)
{
    constexpr std::uint64_t multiplier = 0xc6a4a7935bd1e995;
    const auto fold = [](std::uint64_t value) { return value ^ (value >> 47U); };
    std::uint64_t hash = 0xc70f6907 ^ (text.size() * multiplier);
    for (; text.size() >= 8; text.remove_prefix(8)) {
        hash = (hash ^ (fold(numberAt<std::uint64_t>(text, 0) * multiplier) * multiplier)) * multiplier;
    }
    if (!text.empty()) {
        std::string tail(text);
        tail.resize(8);
        hash = (hash ^ numberAt<std::uint64_t>(tail, 0)) * multiplier;
    }
    return fold(fold(hash) * multiplier);
}

} // namespace

std::optional<std::uint64_t> geHash(const Descriptor& descriptor)
{
    std::uint64_t tensors = 0;
    for (const tensor::TensorDesc& tensor : descriptor.tensors) {
        const auto dtype = tensor.dtype.number();
        const auto format = tensor.format.number();
        const auto originFormat = tensor.originFormat.number();
        if (!dtype || !format || !originFormat) {
            return std::nullopt;
        }
        tensors = mix(mix(mix(mix(geSeed, static_cast<std::uint64_t>(*dtype)), *originFormat), *format), tensors);
    }
    return mix(mix(geSeed, tensors), stringHash(descriptor.opType));
}

} // namespace ks::descriptor
