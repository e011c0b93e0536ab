#pragma once

#include <map>
#include <string>

namespace ks::runtime {

/// Build options by name, so that their order and spacing do not matter: "-DN" is "4" and "-cl-std" is "CL1.2".
/// A flag has no value, and "-I" has its folders in order.
using NamedOptions = std::map<std::string, std::string>;

NamedOptions namedOptions(const std::string& options);
/// Equal for options that are equal by name.
std::string canonicalOptions(const std::string& options);

/// Takes those `-D` options out that a launch's `defines` pass on unchanged, so that they can be tuned.
std::map<std::string, std::string> takeDefines(std::string& options);
/// With `more` at the end, in place of any of the same names.
std::string withOptions(const std::string& options, const std::string& more);

} // namespace ks::runtime
