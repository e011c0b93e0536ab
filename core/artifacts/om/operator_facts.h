#pragma once

#include "core/artifacts/om/graph.h"

#include <array>

namespace ks::artifacts::om {

enum class Engine : std::uint8_t { AiCore, Vector, AiCpu, Host };
constexpr auto engineKeys = std::to_array<std::string_view>({"ai_core", "vector", "ai_cpu", "host"});
Text engineName(Engine engine);

/// None for an operator that runs nothing, such as Data, or a concatenation that only places its inputs side by side.
std::optional<Engine> engineOf(const Op& op);
bool isConstant(const Op& op);
bool isInput(const Op& op);
/// TransData or Cast.
bool isConversion(const Op& op);
/// Whether atc has made the name up, so that its next run may give it to another operator.
bool isInventedName(std::string_view name);

/// The source model's operators that it stands for, as they are written.
std::vector<std::string_view> originalNamesOf(const Op& op);
/// The distinct ones that are no constants, if there are two or more.
std::vector<std::string_view> fusedNamesOf(const Op& op);

/// Multiply-accumulates of a convolution or a matrix product. None for any other operator, or an unknown size.
std::optional<std::uint64_t> macsOf(const Op& op);
/// Of its stored elements. None if a size or the type is unknown.
std::optional<std::uint64_t> bytesOf(const tensor::TensorDesc& tensor);

} // namespace ks::artifacts::om
