#include "core/os/system_process.h"
#include "core/base/native_path.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/bare/machine.h"
#include "core/os/disk.h"
#include "core/os/windows/pipe.h"

#include <array>

namespace ks::os {
namespace {

/// What a shell gives for a program that was killed.
constexpr UINT killedStatus = signalBase + 9;

/// Windows wants the names sorted, and takes them in any letter case.
std::wstring environmentBlock(const std::map<std::string, std::string>& changes)
{
    std::map<std::string, std::string> settings;
    for (const auto& variables : {ownEnvironment(), changes}) {
        for (const auto& [name, value] : variables) {
            settings[uppered(name)] = std::string(name).append("=").append(value);
        }
    }
    std::wstring block;
    for (const auto& [name, setting] : settings) {
        block.append(toWide(setting)).push_back(L'\0');
    }
    return block;
}

std::wstring commandLineOf(const Path& program, const std::vector<std::string>& arguments)
{
    std::string line = windowsArgument(nativeName(program));
    for (const std::string& argument : arguments) {
        line.append(" ").append(windowsArgument(argument));
    }
    return toWide(line);
}

/// CreateProcess would look in the current folder first, which may be one that a stranger has filled.
Path programFileOf(const Invocation& invocation)
{
    if (!contains(invocation.program.utf8(), "/")) {
        return findProgram(invocation.program.utf8()).value_or(Path());
    }
    const Path file = invocation.folder / invocation.program;
    return mayExecute(file) ? file : Path(file.utf8() + ".exe");
}

/// Limits a child to its own three pipes. Otherwise it would keep open those that another thread is handing out.
class InheritedHandles {
public:
    explicit InheritedHandles(std::array<HANDLE, 3> handles)
        : m_handles(handles)
    {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        m_memory.resize(size);
        ::InitializeProcThreadAttributeList(list(), 1, 0, &size);
        ::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void*>(m_handles.data()),
            sizeof(m_handles), nullptr, nullptr);
    }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;
    ~InheritedHandles() { ::DeleteProcThreadAttributeList(list()); }

    STARTUPINFOEXW startUp()
    {
        return {.StartupInfo = {.cb = sizeof(STARTUPINFOEXW),
                    .dwFlags = STARTF_USESTDHANDLES,
                    .hStdInput = m_handles[0],
                    .hStdOutput = m_handles[1],
                    .hStdError = m_handles[2]},
            .lpAttributeList = list()};
    }

private:
    LPPROC_THREAD_ATTRIBUTE_LIST list() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_memory.data()); }

    std::array<HANDLE, 3> m_handles;
    std::vector<char> m_memory;
};

/// It holds a program with its children, and a crash in it opens no dialog.
Handle makeJob()
{
    Handle job(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_BREAKAWAY_OK;
    ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    return job;
}

} // namespace

struct SystemProcess::State {
    DWORD id = 0;
    Handle process;
    Handle job;
    Pipe input;
    Pipe output;
    Pipe errors;
};

SystemProcess::SystemProcess()
    : m_state(std::make_unique<State>())
{
}

SystemProcess::~SystemProcess() = default;

std::error_code SystemProcess::start(const Invocation& invocation)
{
    using enum Pipe::Direction;
    // The other kinds of streams serve capture, which Windows lacks.
    if (!std::holds_alternative<Piped>(invocation.streams) || !invocation.descriptors.empty()) {
        return std::make_error_code(std::errc::not_supported);
    }
    const Path program = programFileOf(invocation);
    if (program.empty()) {
        return std::make_error_code(std::errc::no_such_file_or_directory);
    }
    State& state = *m_state;
    if (!state.input.open(ToChild) || !state.output.open(FromChild) || !state.errors.open(FromChild)) {
        return lastError();
    }
    InheritedHandles handles({state.input.childsEnd(), state.output.childsEnd(), state.errors.childsEnd()});
    STARTUPINFOEXW startUp = handles.startUp();
    std::wstring line = commandLineOf(program, invocation.arguments);
    std::wstring environment = environmentBlock(invocation.environment);
    const std::filesystem::path folder = toNative(invocation.folder);
    // The child inherits this, so a worker that finds no OpenCL.dll ends without a dialog.
    ::SetErrorMode(::GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    // With a hidden console of its own, it opens no window, and Ctrl-C is for this program to handle.
    constexpr DWORD flags =
        CREATE_NO_WINDOW | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION started{};
    if (!::CreateProcessW(toNative(program).c_str(), line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
            folder.empty() ? nullptr : folder.c_str(), &startUp.StartupInfo, &started)) {
        return lastError();
    }
    const Handle thread(started.hThread);
    state.process.reset(started.hProcess);
    state.id = started.dwProcessId;
    state.job = makeJob();
    ::AssignProcessToJobObject(state.job.get(), state.process.get());
    ::ResumeThread(thread.get());
    for (Pipe* pipe : {&state.input, &state.output, &state.errors}) {
        pipe->closeChildsEnd();
    }
    return {};
}

int SystemProcess::id() const
{
    return static_cast<int>(m_state->id);
}

std::size_t SystemProcess::write(std::string_view bytes)
{
    return m_state->input.write(bytes);
}

bool SystemProcess::takesInput() const
{
    return m_state->input.isOpen();
}

void SystemProcess::closeInput()
{
    m_state->input.closeOurEnd();
}

std::size_t SystemProcess::readOutput(std::string& target, std::uint64_t most)
{
    return m_state->output.read(target, most);
}

std::size_t SystemProcess::readErrors(std::string& target)
{
    return m_state->errors.read(target, UINT64_MAX);
}

void SystemProcess::awaitNews(bool wantsToWrite)
{
    std::array<HANDLE, 4> awaited{m_state->process.get()};
    DWORD count = 1;
    for (const Pipe* pipe : {&m_state->output, &m_state->errors, &m_state->input}) {
        if (pipe->isOpen() && (wantsToWrite || pipe != &m_state->input)) {
            awaited.at(count++) = pipe->event();
        }
    }
    ::WaitForMultipleObjects(count, awaited.data(), FALSE, longestWait.count());
}

std::optional<ProgramEnd> SystemProcess::takeEnd()
{
    if (::WaitForSingleObject(m_state->process.get(), 0) == WAIT_TIMEOUT) {
        return std::nullopt;
    }
    return awaitEnd();
}

ProgramEnd SystemProcess::awaitEnd()
{
    DWORD status = 0;
    ::WaitForSingleObject(m_state->process.get(), INFINITE);
    ::GetExitCodeProcess(m_state->process.get(), &status);
    return {.status = static_cast<int>(status)};
}

ProgramEnd SystemProcess::awaitEndAtTerminal()
{
    return awaitEnd();
}

void SystemProcess::kill()
{
    // No ssh shares a child with others here, so a jump host's may go too.
    killAll();
}

void SystemProcess::askAllToEnd()
{
    killAll();
}

void SystemProcess::killAll()
{
    ::TerminateJobObject(m_state->job.get(), killedStatus);
    // It may have been refused a place in the job.
    ::TerminateProcess(m_state->process.get(), killedStatus);
}

} // namespace ks::os
