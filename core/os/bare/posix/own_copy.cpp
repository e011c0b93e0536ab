#include "core/os/bare/own_copy.h"
#include "core/os/bare/posix/spawning.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

namespace ks::os {
namespace {

constexpr int answerDescriptor = 3;

/// Gives 0, or the system's number for the error.
int startOwnCopy(std::vector<std::string> words, int answers, pid_t& child)
{
    std::error_code ignored;
    words.insert(words.begin(), std::filesystem::read_symlink("/proc/self/exe", ignored));
    const std::vector<char*> pointers = pointersTo(words);
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, answers, answerDescriptor);
    const int error = ::posix_spawn(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

tl::expected<CopysAnswer, std::error_code> askOwnCopy(const std::vector<std::string>& arguments)
{
    std::array<int, 2> ends{};
    pid_t child = 0;
    const int error =
        ::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) == 0 ? startOwnCopy(arguments, ends[1], child) : errno;
    if (error != 0) {
        return tl::unexpected(std::error_code(error, std::generic_category()));
    }
    int status = 0;
    TEMP_FAILURE_RETRY(::waitpid(child, &status, 0));
    std::string text(4096, '\0');
    text.resize(static_cast<std::size_t>(std::max<ssize_t>(::read(ends[0], text.data(), text.size()), 0)));
    ::close(ends[0]);
    ::close(ends[1]);
    return CopysAnswer{std::move(text), endOfWaitStatus(status), WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM};
}

void answerAsCopy(const std::function<std::string()>& job, std::chrono::seconds limit)
{
    ::alarm(static_cast<unsigned>(limit.count()));
    const std::string answer = job();
    ::_exit(::write(answerDescriptor, answer.data(), answer.size()) > 0 ? 0 : 1);
}

} // namespace ks::os
