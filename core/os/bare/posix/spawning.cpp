#include "core/os/bare/posix/spawning.h"

#include <sys/wait.h>

#include <algorithm>

namespace ks::os {

std::vector<char*> pointersTo(std::vector<std::string>& words)
{
    std::vector<char*> pointers;
    std::ranges::transform(words, std::back_inserter(pointers), [](std::string& word) { return word.data(); });
    pointers.push_back(nullptr);
    return pointers;
}

ProgramEnd endOfWaitStatus(int status)
{
    if (WIFSIGNALED(status)) {
        return {.status = signalBase + WTERMSIG(status), .bySignal = true};
    }
    return {.status = WEXITSTATUS(status)};
}

} // namespace ks::os
