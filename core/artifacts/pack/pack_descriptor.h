#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::artifacts {

/// From a pack's `supportInfo`, or an entry of an op package's `binList`, which has the same keys.
/// `fallbackName` is a name that starts with the operator's type, for when no simplified key gives it.
descriptor::Descriptor descriptorFromSupportInfo(const text::Json& supportInfo, std::string_view fallbackName);

/// The tensors in such an `inputs` or `outputs` list that are not absent.
std::vector<tensor::TensorDesc> tensorsFromSupportInfo(const text::Json& list);

/// From the `.info` file of MindSpore's TBE or AKG compiler. Nothing if it describes no operator.
std::optional<descriptor::Descriptor> descriptorFromInfo(const text::Json& info);

} // namespace ks::artifacts
