#pragma once

#include "core/caches/select/selection.h"

namespace ks::caches {

/// One descriptor as a user names it: a file that holds one, `FILE#N` or `FILE#NAME` for one of several,
/// JSON, or shorthand. N counts from 0.
Result<descriptor::Descriptor> readDescriptor(const std::string& operand, const Task& task);

/// JSON or shorthand.
Result<descriptor::Descriptor> parseDescriptorText(std::string_view text);
/// Whether it was read from the text that ACL logs, which is then compared by ACL's rules.
bool isFromAscendClText(const descriptor::Descriptor& descriptor);

/// A descriptor in any of those forms, or the key of a "Cannot find bin of op" error, pasted or in a file.
Result<artifacts::PackageCall> readPackageCall(
    const std::string& operand, const std::string& opType, const artifacts::OpPackage& package, const Task& task);

} // namespace ks::caches
