#pragma once

#include "core/kernels/capture/source_layout.h"
#include "core/tensor/host_tensor.h"

namespace ks::kernels {

/// What a program's typedefs stand for, as they are spelled.
using Typedefs = std::map<std::string, std::string>;

/// Of preprocessed text; those of structs and pointers are left out.
Typedefs typedefsIn(std::string_view text);

struct WrittenLaunch {
    std::string text;
    /// The type and shape of each memory, without its bytes.
    std::vector<tensor::HostTensor> memories;
};

/// A launch file for the capture's `launches` folder.
WrittenLaunch writeLaunch(
    const SavedLaunch& saved, const CapturedBuild& build, const SourcePaths& paths, const Typedefs& typedefs);

} // namespace ks::kernels
