#pragma once

#include "core/cache/descriptor.h"

namespace ks {

/// From a pack's `supportInfo`, or an entry of an op package's `binList`, which has the same keys.
/// `fallbackName` is a name that starts with the operator's type, for when no simplified key gives it.
Descriptor descriptorFromSupportInfo(const Json& supportInfo, std::string_view fallbackName);

/// The tensors in such an `inputs` or `outputs` list that are not absent.
std::vector<TensorDesc> tensorsFromSupportInfo(const Json& list);

/// From the `.info` file of MindSpore's TBE or AKG compiler. Nothing if it describes no operator.
std::optional<Descriptor> descriptorFromInfo(const Json& info);

} // namespace ks
