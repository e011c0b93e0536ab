// A program for the tests of processes to start. Its first argument says what it does.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>

int main(int argc, char** argv)
{
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        ::_setmode(::_fileno(stream), _O_BINARY);
    }
    const std::span words(argv, argv + argc);
    const std::string_view job = words[1];
    if (job == "echo") {
        for (const char* word : words.subspan(2)) {
            std::printf("[%s]", word);
        }
    } else if (job == "variable") {
        std::printf("%s", std::getenv(words[2]));
    } else if (job == "has") {
        return ::_access(words[2], 0) == 0 ? 0 : 1;
    } else if (job == "tee") {
        std::array<char, 65536> piece{};
        for (int count = 0; (count = ::_read(0, piece.data(), piece.size())) > 0;) {
            ::_write(2, piece.data(), count);
            ::_write(1, piece.data(), count);
        }
    } else if (job == "crash") {
        constexpr std::string_view lastWords = "last words";
        ::_write(2, lastWords.data(), lastWords.size());
        // wine would open a dialog, whatever the error mode is.
        ::SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* exception) -> LONG {
            return ::TerminateProcess(::GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
        });
        ::RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, nullptr);
    } else if (job == "hang") {
        ::Sleep(INFINITE);
    }
    return 0;
}
