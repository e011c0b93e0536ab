#pragma once

#include "core/os/output_relay.h"

namespace ks::kernels {

/// Parts oneDNN's messages from a program's own output, with which they share a stream. A message runs from its marker
/// to the end of the line, wherever the program's own line had got to.
class OneDnnSplitter {
public:
    using Parts = os::OutputRelay::Parts;

    /// It holds back an end that may be the start of a message, until the next piece, or an empty one, comes.
    Parts split(std::string_view piece);

private:
    std::string m_held;
    bool m_isInMessage = false;
    /// Whether what is held starts a line.
    bool m_isAtLineStart = true;
};

} // namespace ks::kernels
