#pragma once

#include "core/base/task.h"
#include "core/descriptor/descriptor.h"

namespace ks::caches {

/// One descriptor as a user names it: a file that holds one, `FILE#N` or `FILE#NAME` for one of several,
/// JSON, or shorthand. N counts from 0.
Result<descriptor::Descriptor> readDescriptor(const std::string& typed, const Task& task);

/// JSON or shorthand.
Result<descriptor::Descriptor> parseDescriptorText(std::string_view text);
/// Whether it was read from the text that AscendCL logs, which is then compared by AscendCL's rules.
bool isFromAscendClText(const descriptor::Descriptor& descriptor);

/// A descriptor in a request, as the user gave it.
struct DescriptorInput {
    std::string text;
    /// False for a box in the window, which is read at each keystroke and so must not open files.
    bool mayNameFile = true;
};

Result<descriptor::Descriptor> readDescriptor(const DescriptorInput& input, const Task& task);

} // namespace ks::caches
