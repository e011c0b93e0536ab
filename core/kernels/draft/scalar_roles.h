#pragma once

#include "core/kernels/draft/guess.h"
#include "core/kernels/draft/kernel_reading.h"

namespace ks::kernels {

/// Guesses the scalars of one kernel in turn, by name and then by use.
class ScalarGuesser {
public:
    /// `elementBytes` are those of the kernel's buffers in order, for strides that count bytes.
    ScalarGuesser(const KernelReading& reading, std::vector<std::uint64_t> elementBytes);

    ScalarGuess guess(const std::string& name, VectorType type);

private:
    ScalarGuess guessInteger(const std::string& name) const;
    std::optional<ScalarGuess> guessGgml(const QString& name) const;

    const KernelReading& m_reading;
    std::vector<std::uint64_t> m_elementBytes;
    std::size_t m_floats = 0;
};

/// "taken for a size".
Text roleText(ScalarRole role);

} // namespace ks::kernels
