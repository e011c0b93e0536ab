#include "core/runtime/protocol/loader_layers.h"

#include "core/base/strings.h"
#include "core/base/system.h"

#include <cstdio>

namespace ks::runtime {
namespace {

/// Loaders have well under a mebibyte. A larger library is a driver that stands in for one, and is not read whole.
std::string startOfLibrary(const Path& library)
{
    constexpr std::size_t mostBytes = 16U << 20U;
    constexpr std::size_t pieceBytes = 65536;
    std::FILE* file = std::fopen(library.utf8().c_str(), onWindows ? "rb" : "rbe");
    if (!file) {
        return {};
    }
    std::string bytes;
    std::string piece(pieceBytes, '\0');
    while (bytes.size() < mostBytes && std::feof(file) == 0 && std::ferror(file) == 0) {
        bytes.append(piece, 0, std::fread(piece.data(), 1, piece.size(), file));
    }
    std::fclose(file);
    return bytes;
}

} // namespace

bool loaderHasLayers(const Path& library)
{
    // No export tells. But a loader with layers must hold the names of the variable and of the entry point to look up.
    const std::string bytes = startOfLibrary(library);
    return contains(bytes, "OPENCL_LAYERS") && contains(bytes, "clInitLayer");
}

bool isLoaderOfDrivers(const Path& library)
{
    const std::string bytes = startOfLibrary(library);
    return contains(bytes, "OpenCL/vendors") || contains(bytes, "OCL_ICD_VENDORS");
}

bool isNamedAsLoader(std::string_view path)
{
    const std::string name = Path(path).fileName().utf8();
    return name.starts_with("libOpenCL.so") || name.starts_with("libOpenCL-");
}

} // namespace ks::runtime
