#pragma once

namespace ks::simulator {

/// Teaches Oclgrind those of LLVM's intrinsics that its own optimiser makes and that it cannot run.
void addMissingIntrinsics();

} // namespace ks::simulator
