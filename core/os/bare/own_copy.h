#pragma once

#include "core/os/bare/program_end.h"

#include <tl/expected.hpp>

#include <chrono>
#include <functional>
#include <system_error>

// A second process of this program, for a short job that may crash or hang. It answers on a channel of its own, as the
// libraries that it loads print what they like.

namespace ks::os {

struct CopysAnswer {
    /// Empty if it has ended without one.
    std::string text;
    ProgramEnd end;
    bool timedOut = false;
};

tl::expected<CopysAnswer, std::error_code> askOwnCopy(const std::vector<std::string>& arguments);

/// What the copy calls. It ends with the job's answer, of at most 4 KiB, or at the time limit.
[[noreturn]] void answerAsCopy(const std::function<std::string()>& job, std::chrono::seconds limit);

} // namespace ks::os
