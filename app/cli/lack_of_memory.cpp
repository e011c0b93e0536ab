#include "app/cli/lack_of_memory.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>

namespace ks::cli {
namespace {

// Neither handler takes an argument.
std::atomic<bool> allocationHasFailed = false;
bool lastWordsInJson = false;
std::terminate_handler usualTermination = nullptr;

} // namespace

void prepareForLackOfMemory(std::span<char*> arguments)
{
    lastWordsInJson = std::ranges::any_of(arguments, [](std::string_view word) { return word == "--json"; });
    std::set_new_handler([] {
        allocationHasFailed = true;
        throw std::bad_alloc();
    });
    usualTermination = std::set_terminate([] {
        if (allocationHasFailed) {
            exitForLackOfMemory();
        }
        usualTermination();
    });
}

void exitForLackOfMemory()
{
    if (lastWordsInJson) {
        static_cast<void>(std::puts(R"({"version":1,"error":{"kind":"limit","message":"out of memory"}})"));
    }
    static_cast<void>(std::fflush(stdout));
    static_cast<void>(std::fputs("error: out of memory\n", stderr));
    std::_Exit(2);
}

} // namespace ks::cli
