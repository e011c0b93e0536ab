#pragma once

#include "core/cache/difference.h"
#include "core/formats/package/op_package.h"

#include <array>

namespace ks {

/// The implementation modes, by the number that a key gives them.
constexpr std::array<std::string_view, 8> implementationModes{"default", "high_performance", "high_precision",
    "super_performance", "support_out_of_bound_index", "enable_float_32_execution", "enable_hi_float_32_execution",
    "keep_fp16"};

/// A call as an op package sees it.
struct PackageCall {
    Descriptor descriptor;
    bool deterministic = false;
    std::size_t mode = 0;
};

struct KeyTensor {
    DataType dtype;
    Format format;
    /// Of a list, where the key gives its length.
    std::optional<std::size_t> count;
    bool output = false;

    bool absent() const { return dtype == DataType(); }
};

/// `Abs/d=0,p=0/27,2/27,2`, taken apart.
struct SimplifiedKey {
    std::string opType;
    bool deterministic = false;
    std::size_t mode = 0;
    std::vector<KeyTensor> tensors;
    /// Name and text, for those of key mode 1. A name is empty where the value does not count.
    std::vector<std::pair<std::string, std::string>> attributes;
};

/// Nothing for a key in the operator's own text.
std::optional<SimplifiedKey> parseSimplifiedKey(std::string_view text, const PackagedOperator& op);
/// After the index's normalisation.
SimplifiedKey keyFor(const PackageCall& call, const PackagedOperator& op);
std::string keyText(const SimplifiedKey& key);
/// With the shape [-2], as no shape takes part in a key.
Descriptor descriptorOf(const SimplifiedKey& key);

std::vector<Difference> differencesBetween(const SimplifiedKey& listed, const SimplifiedKey& asked);

/// The request's tensors for each parameter. An optional one gets a tensor only if there is one to spare.
std::vector<std::span<const TensorDesc>> assignTensors(
    const std::vector<TensorDesc>& tensors, const std::vector<KeyParameter>& parameters);
DataType normalised(const DataType& dtype, const KeyParameter& parameter);
Format normalisedFormat(const TensorDesc& tensor, const KeyParameter& parameter);

} // namespace ks
