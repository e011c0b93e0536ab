#pragma once

#include "core/present/buffer.h"

namespace ks::present {

/// The chosen slice as a picture, a heat map or a map of errors, with at most `side` tiles each way.
HeatMap mapOf(const Buffer& buffer, const BufferChoice& choice, std::size_t side);
/// The chosen slice as rows and columns of values.
Table gridOf(const Buffer& buffer, const BufferChoice& choice);

} // namespace ks::present
