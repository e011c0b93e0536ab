#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::descriptor {

/// Reads a descriptor as people type it: `Add(f16[1..128,64]:ND, f16[64]; axis=1) -> (f16[-1,64])`.
/// docs/descriptors.md has the grammar.
Result<Descriptor> parseShorthand(std::string_view text);

/// Text that parseShorthand reads back as the same descriptor.
std::string shorthand(const Descriptor& descriptor);
std::string shorthand(const tensor::TensorDesc& tensor);
std::string shorthand(const std::vector<tensor::TensorDesc>& tensors);
/// Only the stored type, shape and format of each, for a column.
std::string briefText(const std::vector<tensor::TensorDesc>& tensors);
/// "1..128,64" where the ranges can be written in the shape, else the plain dimensions.
std::string dimsText(const tensor::TensorDesc& tensor);

/// The parts of the grammar, for editing one field at a time. Brackets are optional.
Result<tensor::Dims> parseDims(std::string_view text);
Result<std::vector<tensor::DimRange>> parseRanges(std::string_view text);
Result<Value> parseAttributeValue(std::string_view text);
Result<std::vector<std::uint64_t>> parseScope(std::string_view text);
Result<std::vector<std::string>> parseBinaries(std::string_view text);
std::string rangesText(const std::vector<tensor::DimRange>& ranges);
std::string binariesText(const std::vector<std::string>& binaries);

/// Ends a word that is not in quotes.
bool endsWord(char character);

} // namespace ks::descriptor
