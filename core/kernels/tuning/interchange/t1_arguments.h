#pragma once

#include "core/kernels/tuning/interchange/t1_space.h"
#include "core/text/json.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

struct T1Arguments {
    /// As a launch has them.
    text::JsonOut list = text::JsonOut::array();
    /// The bytes of each .npy file that they name. Their names are those of the arguments.
    std::map<std::string, std::string> dataFiles;
    Problems notes;
};

/// `folder` is where the problem's paths start.
Result<T1Arguments> readT1Arguments(
    const text::JsonField& kernel, const T1Space& space, const Path& folder, const Task& task);

} // namespace ks::kernels
