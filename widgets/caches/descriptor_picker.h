#pragma once

#include "core/descriptor/descriptor.h"
#include "widgets/common/navigator.h"

class QWidget;

namespace ks {

/// Lets the user choose among the descriptors of the given files and folders. Nothing if they cancel.
std::optional<descriptor::Descriptor> pickDescriptor(
    QWidget* parent, Navigator& navigator, const std::vector<Path>& sources);

} // namespace ks
