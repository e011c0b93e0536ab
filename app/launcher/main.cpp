#include "core/os/bare/posix/held_variables.h"

#include <unistd.h>

#include <filesystem>
#include <iostream>
#include <span>
#include <vector>

// On servers the command line brings its own glibc, and this starts it through that glibc's loader. A script would not
// do: a shell changes the environment, and drops such variables as the functions that bash exports.

namespace ks::launcher {
namespace {

[[noreturn]] void startCommandLine(std::span<char*> arguments)
{
    const std::filesystem::path top = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();

    // These name libraries of the system's, which may not fit the bundled ones.
    os::holdVariable("LD_PRELOAD", std::nullopt);
    os::holdVariable("LD_AUDIT", std::nullopt);
    // Names in archives need a UTF-8 locale, and the system's are in another glibc's format. The language of the
    // messages is chosen later, from the user's own variables.
    os::holdVariable("LOCPATH", top / "lib/locale");
    os::holdVariable("LC_ALL", "C.UTF-8");

    // The loader lies in bin, as the running file's folder is where the worker is looked for. The first 15 letters of
    // its name are what ps shows. The search path is not spelt out, as it would be split at any colon in a folder's
    // name.
    std::vector<std::string> words{
        top / "bin/kernelscope-cli.ld", "--library-path", "$ORIGIN/../lib", top / "libexec/kernelscope-cli"};
    std::vector<char*> pointers;
    pointers.reserve(words.size() + arguments.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.insert(pointers.end(), arguments.begin(), arguments.end());
    pointers.push_back(nullptr);
    ::execv(pointers.front(), pointers.data());
    throw std::system_error(errno, std::generic_category(), words.front());
}

} // namespace
} // namespace ks::launcher

int main(int argc, char** argv)
{
    try {
        ks::launcher::startCommandLine({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what()
                  << "\nkernelscope-cli runs only from its own folder: link to it, and do not copy it.\n";
        return 2;
    }
}
