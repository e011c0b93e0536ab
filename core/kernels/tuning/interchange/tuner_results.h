#pragma once

#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

/// Whether an object with these keys is a Kernel Tuner cache, or results of KTT or CLBlast.
bool areKeysOfTunerResults(const std::set<std::string>& keys);
/// One of those, or else T4. A cache that was left open gives its whole rows, and is not `finished`.
Result<Tuning> readForeignResults(std::string_view text);
/// -DNAME=VALUE for every parameter, quoted for a shell.
std::string flagsOf(const Configuration& configuration);
/// Names the parameters that a tuner uses itself, if there are any. They are among the flags all the same.
std::optional<Text> noteOnFlags(const Configuration& configuration);

} // namespace ks::kernels
