#pragma once

#include "core/runtime/protocol/journal.h"

namespace ks::layer {

/// What all recorded processes share.
struct Control {
    Path folder;
    runtime::LayerOrders orders;
    runtime::CaptureLedger* ledger = nullptr;

    /// Nothing unless a capture is under way.
    static std::optional<Control> fromEnvironment();

    /// Takes from the budget, if so much is left.
    bool reserve(std::uint64_t bytes) const;
    void refund(std::uint64_t bytes) const { ledger->savedBytes -= bytes; }
};

} // namespace ks::layer
