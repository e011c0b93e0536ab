#pragma once

#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

/// The errors, warnings and notes of a build log, in the forms of PoCL, Oclgrind, NVIDIA, AMD, Intel and Mali,
/// each placed in the user's own file.
Problems parseBuildLog(std::string_view log, const SourceMap& map);

/// What NVIDIA's assembler says that the kernel uses. Other drivers do not tell.
std::optional<std::uint64_t> registersIn(std::string_view log, const std::string& kernel);

/// The first error, or the log itself when no line of it is recognised.
Error buildError(const Problems& diagnostics, std::string_view log);
/// For a build that the driver has failed with a status of its own choosing. The reason may be on any line of the log.
Error unusualBuildError(const Text& failure, std::string_view log);

} // namespace ks::kernels
