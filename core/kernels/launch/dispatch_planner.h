#pragma once

#include "core/kernels/launch/memory_planner.h"

namespace ks::kernels {

constexpr std::uint64_t maxDispatches = armcl::maxSlices;

/// Turns the kernels of a launch into buffers and dispatches, one after the other.
class DispatchPlanner {
public:
    DispatchPlanner(const DataFiles& files, runtime::Plan& plan, std::vector<Text>& warnings)
        : m_files(files)
        , m_plan(plan)
        , m_warnings(warnings)
    {
    }

    /// `local` is the launch's, for a kernel that has none of its own.
    Result<> add(const StepSpec& step, Scope scope, runtime::WorkSize local);

private:
    /// A tensor becomes its arguments only in a slice.
    using Resolved = std::variant<runtime::Argument, armcl::TensorArgument>;

    Result<Resolved> resolve(const ArgumentSpec& spec, const Scope& scope);
    Result<Resolved> pass(const ArgumentSpec& spec, const AliasSpec& memory, const Scope& scope) const;
    Result<> addDispatch(runtime::Dispatch dispatch, const std::vector<Resolved>& arguments, const armcl::Window& slice,
        const armcl::Window& first);
    Result<> addSlices(
        const StepSpec& step, const Scope& scope, runtime::Dispatch dispatch, const std::vector<Resolved>& arguments);

    const DataFiles& m_files;
    runtime::Plan& m_plan;
    std::vector<Text>& m_warnings;
    /// One for each buffer of the plan.
    std::vector<std::optional<armcl::Tensor>> m_tensors;
    std::uint64_t m_steps = 0;
};

/// That of each of the kernel's dispatches.
Result<runtime::WorkSize> globalSizeOf(const StepSpec& step, const Scope& scope);

} // namespace ks::kernels
