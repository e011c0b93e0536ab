#include "core/os/bare/own_copy.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/bare/windows/win32.h"

#include <cstdlib>
#include <thread>

namespace ks::os {
namespace {

/// It holds the number of the handle that the copy inherits.
constexpr const char* answerVariable = "KERNELSCOPE_ANSWER_HANDLE";
constexpr DWORD longestAnswer = 4096;

} // namespace

tl::expected<CopysAnswer, std::error_code> askOwnCopy(const std::vector<std::string>& arguments)
{
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    if (!::CreatePipe(&readEnd, &writeEnd, &inherited, 2 * longestAnswer)) {
        return tl::unexpected(lastError());
    }
    const Handle ours(readEnd);
    const Handle its(writeEnd);
    ::SetEnvironmentVariableA(answerVariable, std::to_string(::HandleToULong(writeEnd)).c_str());

    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    program.resize(::GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    std::wstring line = L'"' + program + L"\" " + toWide(joined(arguments, " ", windowsArgument));
    STARTUPINFOW startUp{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION started{};
    if (!::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
            &startUp, &started)) {
        return tl::unexpected(lastError());
    }
    const Handle process(started.hProcess);
    const Handle thread(started.hThread);
    ::WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    ::GetExitCodeProcess(process.get(), &status);

    std::string text(longestAnswer, '\0');
    DWORD size = 0;
    ::PeekNamedPipe(ours.get(), text.data(), longestAnswer, &size, nullptr, nullptr);
    text.resize(size);
    return CopysAnswer{std::move(text), {.status = static_cast<int>(status)}, status == WAIT_TIMEOUT};
}

void answerAsCopy(const std::function<std::string()>& job, std::chrono::seconds limit)
{
    // No thread can start while a library is being loaded, so this one must be running before the job is.
    const Handle isRunning(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    std::thread([&isRunning, limit] {
        ::SetEvent(isRunning.get());
        std::this_thread::sleep_for(limit);
        terminateOwnProcess(WAIT_TIMEOUT);
    }).detach();
    ::WaitForSingleObject(isRunning.get(), INFINITE);

    const char* number = std::getenv(answerVariable);
    HANDLE answers = ::ULongToHandle(parseNumber<ULONG>(number ? number : "").value_or(0));
    const std::string answer = job().substr(0, longestAnswer);
    DWORD written = 0;
    terminateOwnProcess(
        ::WriteFile(answers, answer.data(), static_cast<DWORD>(answer.size()), &written, nullptr) ? 0 : 1);
}

} // namespace ks::os
