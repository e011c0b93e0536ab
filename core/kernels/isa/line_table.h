#pragma once

#include "core/kernels/isa/machine_code.h"

#include <map>

namespace ks::kernels {

/// The source lines of a binary's addresses, from its DWARF.
class LineTable {
public:
    /// Empty if the ELF image has none, or it cannot be read.
    explicit LineTable(std::string image);

    bool empty() const { return m_lines.empty(); }
    /// `start` is the address of their kernel.
    void place(std::vector<Instruction>& instructions, std::uint64_t start) const;

    /// Each holds from its address up to the next.
    using Stretches = std::map<std::uint64_t, SourceLocation>;

private:
    Stretches m_lines;
    Stretches m_callers;
};

} // namespace ks::kernels
