#pragma once

#include "core/caches/match/descriptor_pool.h"

namespace ks::caches {

/// y = factor * floor((x + shift) / stride) + offset: any chain of strides, pooling and borders, and upsampling
/// after it.
struct Strided {
    Word factor = 1;
    Word stride = 1;
    Word shift = 0;
    Word offset = 0;

    Word operator()(Word x) const;
    bool operator==(const Strided&) const = default;
};

/// The relation with the smallest stride, then the smallest shift, that gives each y from its x.
std::optional<Strided> fitStrided(std::span<const Word> xs, std::span<const Word> ys);

/// Of two numbers that are not negative. It stays far enough below the limit for an offset to be added.
Word saturatedProduct(Word first, Word second);

} // namespace ks::caches
