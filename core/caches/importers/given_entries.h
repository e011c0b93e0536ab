#pragma once

#include "core/artifacts/package/op_package.h"
#include "core/caches/replay/trace.h"

namespace ks::caches {

/// The trace with every cache holding, from the start, what `held` describes or compiled. An op package also holds an
/// entry for each call that one of its binaries serves, since it finds them by key and not by a cache's rules.
Trace withGivenEntries(Trace trace, const Trace& held, const std::vector<artifacts::OpPackage>& packages);

} // namespace ks::caches
