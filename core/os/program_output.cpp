#include "core/os/program_output.h"

#include "core/base/strings.h"
#include "core/os/file.h"

namespace ks::os {

Result<ProgramOutput> outputOf(const Invocation& invocation, std::chrono::milliseconds limit, const Task& task)
{
    KS_TRY(child, ChildProcess::start(invocation));
    const Deadline deadline = std::chrono::steady_clock::now() + limit;
    std::string output;
    ChildProcess::Outcome outcome = child->read(1024 * mebibyte, output, deadline, task);
    if (outcome == ChildProcess::Outcome::Ended) {
        outcome = child->wait(deadline, task);
    }
    if (outcome == ChildProcess::Outcome::Ended) {
        return ProgramOutput{.end = child->ending(), .output = std::move(output), .errors = child->takeErrors()};
    }
    child->stop();
    if (outcome == ChildProcess::Outcome::Stopped) {
        return cancelled();
    }
    const Path name = invocation.program.fileName();
    if (outcome == ChildProcess::Outcome::Done) {
        return fail(ErrorKind::Limit, Text::tr("%1 prints more than 1 GiB", name));
    }
    return fail(ErrorKind::Timeout,
        Text::tr("%1 was stopped after %2 s", name, shortest(std::chrono::duration<double>(limit).count())));
}

} // namespace ks::os
