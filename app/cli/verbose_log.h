#pragma once

#include "core/os/log.h"

#include <memory>

namespace ks::cli {

/// Prints the log on standard error for as long as the result lives.
std::unique_ptr<os::LogListener> printLog(std::string_view version);

} // namespace ks::cli
