#pragma once

#include "core/caches/compiles/compiles.h"

namespace ks::caches {

struct GuardFailure {
    CompileReason reason;
    /// It starts with the id of the entry that it failed, as it does from PyTorch 2.5 on.
    bool hasEntryId = false;
    /// It spells an argument `L['x']`.
    bool hasOldSpelling = false;
};

/// Any text gives a reason. One that is not known has the cause Other.
GuardFailure parseGuardFailure(std::string_view text);

/// Notes the failure as a reason of a compile of this function.
void addFailure(GuardFailure failure, std::vector<CompileReason>& reasons, CompiledFunction& function);

/// `L['batch']['ids']` as `batch['ids']`, wherever it stands in the text.
std::string withPlainArguments(std::string_view text);

} // namespace ks::caches
