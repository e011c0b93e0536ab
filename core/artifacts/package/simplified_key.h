#pragma once

#include "core/artifacts/package/op_package.h"
#include "core/descriptor/difference.h"

#include <array>

namespace ks::artifacts {

/// The implementation modes, by the number that a key gives them.
constexpr std::array<std::string_view, 8> implementationModes{"default", "high_performance", "high_precision",
    "super_performance", "support_out_of_bound_index", "enable_float_32_execution", "enable_hi_float_32_execution",
    "keep_fp16"};

/// A call as an op package sees it.
struct PackageCall {
    descriptor::Descriptor descriptor;
    bool deterministic = false;
    std::size_t mode = 0;
    /// The simplified key, where the runtime has built it already.
    std::string key;
};

struct KeyTensor {
    tensor::DataType dtype;
    tensor::Format format;
    /// Of a list, where the key gives its length.
    std::optional<std::size_t> count;
    bool output = false;

    bool absent() const { return dtype == tensor::DataType(); }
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
descriptor::Descriptor descriptorOf(const SimplifiedKey& key);

std::vector<descriptor::Difference> differencesBetween(const SimplifiedKey& listed, const SimplifiedKey& asked);

/// The request's tensors for each parameter. An optional one gets a tensor only if there is one to spare.
std::vector<std::span<const tensor::TensorDesc>> assignTensors(
    const std::vector<tensor::TensorDesc>& tensors, const std::vector<KeyParameter>& parameters);
tensor::DataType normalised(const tensor::DataType& dtype, const KeyParameter& parameter);
tensor::Format normalisedFormat(const tensor::TensorDesc& tensor, const KeyParameter& parameter);

} // namespace ks::artifacts
