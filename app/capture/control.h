#pragma once

#include "core/runtime/protocol/journal.h"

namespace ks::layer {

/// The capture's control file, which all recorded processes share: the settings, and the budget that is used so far.
struct Control {
    Path folder;
    runtime::LayerSettings settings;
    runtime::CaptureLedger* ledger = nullptr;

    /// Nothing unless a capture is under way.
    static std::optional<Control> fromEnvironment();

    /// Takes from the budget, if so much is left.
    bool reserve(std::uint64_t bytes) const;
    void refund(std::uint64_t bytes) const { ledger->savedBytes -= bytes; }
};

} // namespace ks::layer
