#pragma once

#include "core/kernels/capture/capture.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Where the wall time went. A moment at which several things ran counts for the first of them.
struct WallTime {
    std::uint64_t kernelsNs = 0;
    std::uint64_t transfersNs = 0;
    std::uint64_t buildsNs = 0;
    /// The program has waited for a device that ran no recorded command.
    std::uint64_t otherWaitsNs = 0;
    std::uint64_t restNs = 0;

    std::uint64_t wholeNs() const { return kernelsNs + transfersNs + buildsNs + otherWaitsNs + restNs; }
};

WallTime wallTimeOf(const Capture& capture);
/// Adds the split as a fact, and the tables of transfers and waits.
void addWallTime(present::Report& report, const Capture& capture);
/// Keys to add to those of the capture.
text::JsonOut wallTimeJson(const Capture& capture);

} // namespace ks::kernels
