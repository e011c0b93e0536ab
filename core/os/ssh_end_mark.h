#pragma once

#include <string_view>

namespace ks::os {

/// Windows' ssh may stay after its command has ended, for as long as its own input is open. So a script writes this
/// word last to standard error, and ChildProcess answers by ending that input.
constexpr std::string_view sshEndMark = "kernelscope-command-ended";

} // namespace ks::os
