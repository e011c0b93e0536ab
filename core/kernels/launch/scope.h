#pragma once

#include "core/base/expression.h"
#include "core/kernels/launch/launch_file.h"

namespace ks::kernels {

constexpr std::uint64_t maxBufferBytes = std::uint64_t{1} << 40U;

[[nodiscard]] Failure invalid(const std::string& key, const Text& why);

/// The names that a launch's formulas can use. Every error names the formula's key.
struct Scope {
    ExpressionNames names;

    /// Makes local_x, local_y and local_z known, or unknown without a size.
    void setLocal(const runtime::WorkSize& local);

    Result<std::int64_t> integer(const Formula& formula) const;
    Result<std::uint64_t> size(const Formula& formula, std::int64_t least = 1) const;
    Result<runtime::WorkSize> sizes(const Formulas& formulas, std::int64_t least = 1) const;
    /// A number of elements that fits a buffer.
    Result<std::uint64_t> count(const Formula& formula, tensor::ElementType type) const;
    /// The bytes of one element.
    Result<std::string> element(const Formula& formula, tensor::ElementType type) const;
};

/// The launch's defines, with `changed` on top.
Scope scopeOf(const LaunchFile& launch, const Defines& changed);

} // namespace ks::kernels
