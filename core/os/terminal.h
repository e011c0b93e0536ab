#pragma once

#include <cstdio>

namespace ks::os {

/// Call it before any thread is started. The variables are then the user's, the standard streams carry bytes as they
/// are, and a console shows them as UTF-8, with colours.
void prepareCommandLineProgram();

/// Ends this program as the signal would have, had nothing caught it.
void endBySignal(int signal);

bool isTerminal(std::FILE* stream);

} // namespace ks::os
