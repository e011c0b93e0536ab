#pragma once

#include "core/runtime/protocol/plan.h"
#include "core/text/json_field.h"

namespace ks::kernels {

enum class Perturbing : std::uint8_t { Yes, No };

/// What a verdict says about the data that it rests on.
struct InputCheck {
    /// The buffers whose data is too uniform to show a wrong index or skipped work.
    std::vector<std::string> degenerate;
    /// Some of them are floats, and a second check on random values was not switched off.
    bool perturbs = false;
    /// Those that had random values in that check.
    std::vector<std::string> perturbed;
    /// Why that check was dropped.
    Text dropped;
};

/// Whether it has an `init`, and that is degenerate.
bool startsDegenerate(const runtime::BufferPlan& buffer);
/// What is known before any launch.
InputCheck analyseInputs(const runtime::Plan& plan, Perturbing perturbing);

/// Keys to add to those of a result.
text::JsonOut toJson(const InputCheck& check);
/// Results from earlier releases lack these keys, so each may be missing.
Result<InputCheck> readInputCheck(const text::JsonField& result);

} // namespace ks::kernels
