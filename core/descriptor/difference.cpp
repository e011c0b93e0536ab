#include "core/descriptor/difference.h"

#include "core/base/strings.h"

#include <array>

namespace ks::descriptor {

std::string_view nameOf(Field field)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"op_type", "tensor_count", "scope_id", "binary_count", "binary", "attribute", "format", "origin_format",
            "dtype", "rank", "origin_rank", "shape_range_size", "shape_range", "shape", "origin_shape"});
    return nameAt(field, names);
}

std::string_view nameOf(Quirk quirk)
{
    constexpr auto names = std::to_array<std::string_view>({"null_binary", "range_per_dimension",
        "range_overrides_fixed_dim", "range_ignored_when_static", "only_shape_is_dynamic", "unknown_dim_is_a_number",
        "impossible_range", "zero_is_a_number", "any_rank_keeps_types", "no_squeezing", "hidden_c0", "signed_zero",
        "storage_format_unset", "fixed_dim_ignored", "origin_dims_ignored", "lists_are_flattened", "outputs_ignored"});
    return nameAt(quirk, names);
}

} // namespace ks::descriptor
