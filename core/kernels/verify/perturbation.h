#pragma once

#include "core/kernels/verify/input_check.h"
#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {

/// The position among `others` of the buffer with this one's name, or else of a renamed one in its place.
std::optional<std::size_t> twinOf(
    const std::vector<runtime::BufferPlan>& buffers, std::size_t index, const std::vector<runtime::BufferPlan>& others);
/// Whether both start with the same values in the same layout.
bool isSameInput(const runtime::BufferPlan& one, const runtime::BufferPlan& other);

/// A second check for launches with degenerate data: the degenerate floats become random, and what the original makes
/// of them is expected, or else what its Python reference does. Integers are never touched, as they are indices,
/// lengths and flags.
class Perturbation {
public:
    /// Runs the original on the random data, twice. Of its buffers, those that have an expectation are compared.
    /// If the original misbehaves, the floats meant something: `check` then says that it is dropped, and the session
    /// is of no further use.
    static Result<Perturbation> prepare(DeviceSession& session, const PlannedLaunch& original, InputCheck& check);

    /// False if there is no second check, or if the variant starts from other data than the original.
    bool serves(const runtime::Plan& variant) const;
    /// How a variant that it serves goes wrong on the random data, if it does. After a fault, the session is of no
    /// further use.
    Result<std::optional<Text>> faultOf(DeviceSession& session, PlannedLaunch variant) const;

private:
    /// Why the original cannot be the reference, if so.
    Result<std::optional<Text>> takeReference(DeviceSession& session, PlannedLaunch original);
    std::vector<std::string> perturbedNames() const;

    std::vector<runtime::BufferPlan> m_real;
    std::vector<runtime::BufferPlan> m_perturbed;
};

} // namespace ks::kernels
