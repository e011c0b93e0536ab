#include "app/capture/control.h"
#include "core/runtime/protocol/loader_layers.h"

#include <link.h>

// Which OpenCL loader a script or an interpreter will load cannot be told in advance, and preloading one on a guess
// would take away the drivers that only the program's own loader knows. So such a program gets this library in
// LD_AUDIT too: the dynamic linker then shows it each file that it is about to open (see rtld-audit(7)), and it swaps
// only a loader that has no layers. That copy of the library has its own namespace, and shares nothing with the layer.

namespace ks::layer {
namespace {

/// The file to open in place of this one, or null to leave it.
const char* replacementForLoader(const char* file)
{
    // A name without a slash is still to be searched for, and each place will be shown in turn.
    const bool isPath = std::strchr(file, '/') != nullptr;
    if (!isPath || !runtime::isNamedAsLoader(file) || !runtime::isLoaderOfDrivers(file)
        || runtime::loaderHasLayers(file)) {
        return nullptr;
    }
    // It is never freed, as the linker goes on using the name.
    static const auto* const control = new std::optional(Control::fromEnvironment());
    if (!*control) {
        return nullptr;
    }
    runtime::CaptureLedger& ledger = *(*control)->ledger;
    if (!ledger.metLoaderWithoutLayers.exchange(true)) {
        std::string_view(file).copy(ledger.loaderWithoutLayers.data(), ledger.loaderWithoutLayers.size() - 1);
    }
    const std::string& replacement = (*control)->settings.loaderWithLayers;
    return replacement.empty() ? nullptr : replacement.c_str();
}

} // namespace
} // namespace ks::layer

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

extern "C" [[gnu::visibility("default")]] unsigned la_version(unsigned version)
{
    return std::min<unsigned>(version, LAV_CURRENT);
}

extern "C" [[gnu::visibility("default")]] char* la_objsearch(const char* file, uintptr_t* /*cookie*/, unsigned /*step*/)
{
    const char* replacement = ks::layer::replacementForLoader(file);
    return const_cast<char*>(replacement ? replacement : file);
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
