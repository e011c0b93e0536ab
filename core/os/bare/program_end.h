#pragma once

#include "core/base/text.h"

namespace ks::os {

constexpr int signalBase = 128;

struct ProgramEnd {
    /// As a shell gives it: 128 more than the signal, if one has ended the program. Windows has no signals, and gives
    /// the number of an exception, which is negative.
    int status = 0;
    bool bySignal = false;

    /// It did not choose to end.
    bool isSudden() const { return bySignal || status < 0; }
    /// No fault in a program raises these signals, so someone else has sent them.
    bool wasKilledFromOutside() const;
    /// Windows has not started it, as it needs a library that is absent.
    bool lackedLibrary() const;
};

/// "signal 11, Segmentation fault", "exception 0xC0000005, Access violation", or "exit status 1".
Text endText(const ProgramEnd& end);

} // namespace ks::os
