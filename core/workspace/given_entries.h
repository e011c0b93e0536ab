#pragma once

#include "core/cache/trace.h"
#include "core/formats/package/op_package.h"

namespace ks {

/// The trace with every cache holding, from the start, what `held` describes or compiled. An op package also holds an
/// entry for each call that one of its binaries serves, since it finds them by key and not by a cache's rules.
Trace withGivenEntries(Trace trace, const Trace& held, const std::vector<OpPackage>& packages);

} // namespace ks
