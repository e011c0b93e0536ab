#pragma once

#include "core/formats/package/selection.h"

namespace ks {

/// One descriptor as a user names it: a file that holds one, `FILE#N` or `FILE#NAME` for one of several,
/// JSON, or shorthand. N counts from 0.
Result<Descriptor> readDescriptor(const std::string& operand, const Task& task);

/// JSON or shorthand.
Result<Descriptor> parseDescriptorText(std::string_view text);
/// Whether it was read from the text that ACL logs, which is then compared by ACL's rules.
bool isFromAclText(const Descriptor& descriptor);

/// A descriptor in any of those forms, or the key of a "Cannot find bin of op" error, pasted or in a file.
Result<PackageCall> readPackageCall(
    const std::string& operand, const std::string& opType, const OpPackage& package, const Task& task);

} // namespace ks
