#include "core/os/bare/libraries.h"

#include <dlfcn.h>

namespace ks::os {

tl::expected<void*, std::string> openLibrary(const std::string& name)
{
    void* library = ::dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        return tl::unexpected<std::string>(::dlerror());
    }
    return library;
}

void* findInLibrary(void* library, const char* symbol)
{
    return ::dlsym(library, symbol);
}

std::string openClLoaderFile()
{
    Dl_info loader{};
    return ::dladdr(::dlsym(RTLD_DEFAULT, "clGetPlatformIDs"), &loader) != 0 ? loader.dli_fname : "";
}

std::vector<std::string> driversInRegistry()
{
    return {};
}

} // namespace ks::os
