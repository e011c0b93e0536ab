#pragma once

#include "app/simulator/oclgrind_headers.h"

namespace ks::simulator {

/// Corrects Oclgrind's results for integers that fill no whole bytes.
///
/// Its optimiser makes those, such as a selector of 2 bits for `switch (i & 3)` and vectors of single bits for
/// comparisons, and its interpreter takes them for whole bytes. So it would run the wrong case, without a word.
class NarrowIntegers : public oclgrind::Plugin {
public:
    using Plugin::Plugin;

    void instructionExecuted(const oclgrind::WorkItem* item, const llvm::Instruction* instruction,
        const oclgrind::TypedValue& result) override;
};

} // namespace ks::simulator
