#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

namespace ks::os {

/// Ends a job whose link has failed, or which was stopped during a transfer. Readers take a file that they cannot read
/// for a finding about that file, so an error value would turn a lost link into a wrong answer.
class LinkFailure : public std::exception {
public:
    explicit LinkFailure(Error error);
    const Error& error() const { return *m_error; }
    const char* what() const noexcept override { return "the link to a host has failed"; }

private:
    std::shared_ptr<const Error> m_error;
};

/// While it lives, this thread's reads of remote files report to the task and stop with it, and throw a LinkFailure.
class FetchScope {
public:
    explicit FetchScope(std::optional<Task> task);
    FetchScope(const FetchScope&) = delete;
    FetchScope& operator=(const FetchScope&) = delete;
    ~FetchScope();

    /// For handing on to another thread.
    static std::optional<Task> current();

private:
    std::optional<Task> m_task;
    const FetchScope* m_outer;
};

/// Runs work that returns a Result in a scope, and gives a failed link as its error.
template <class Work>
auto fetchingUnder(const Task& task, const Work& work) -> decltype(work())
{
    const FetchScope scope(task);
    try {
        return work();
    } catch (const LinkFailure& failure) {
        return Failure(failure.error());
    }
}

} // namespace ks::os
