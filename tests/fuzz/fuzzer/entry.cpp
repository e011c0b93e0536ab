#include "tests/fuzz/fuzzer/targets.h"
#include "tests/fuzz/fuzzer/token_mutator.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>

namespace ks::fuzz {
namespace {

const Target& chosenTarget()
{
    static const char* const name = std::getenv("KERNELSCOPE_FUZZ_TARGET");
    static const auto* const found = std::ranges::find(allTargets, name ? name : "", &Target::name);
    if (found == allTargets.end()) {
        std::cerr << "Set KERNELSCOPE_FUZZ_TARGET to one of these:\n";
        for (const Target& target : allTargets) {
            std::cout << target.name << '\n' << std::flush;
        }
        std::_Exit(2);
    }
    return *found;
}

} // namespace
} // namespace ks::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    ks::fuzz::chosenTarget().run({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    std::minstd_rand generator(seed);
    if (ks::fuzz::chosenTarget().readsText && generator() % 2 == 0) {
        const auto mutated = ks::fuzz::withTokenChanged({reinterpret_cast<const char*>(data), size}, generator);
        if (mutated && mutated->size() <= maxSize) {
            std::ranges::copy(*mutated, data);
            return mutated->size();
        }
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}
}
// NOLINTEND(readability-identifier-naming)
