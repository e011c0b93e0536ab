#pragma once

#include "core/kernels/isa/target.h"

#include <functional>

class QWidget;

namespace ks {

/// The usual targets, and `chosen` if it is none of them.
std::vector<kernels::Target> targetsToOffer(const std::optional<kernels::Target>& chosen);

/// Asks the installed compilers for all of their targets, and then the user for one. Nothing follows if they cancel.
void askForTarget(QWidget* parent, const std::function<void(const kernels::Target&)>& take);

} // namespace ks
