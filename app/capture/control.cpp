#include "app/capture/control.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ks::layer {

std::optional<Control> Control::fromEnvironment()
{
    const char* folder = std::getenv(runtime::captureVariable);
    if (!folder) {
        return std::nullopt;
    }
    const int file = ::open((Path(folder) / runtime::controlFile).utf8().c_str(), O_RDWR | O_CLOEXEC);
    if (file < 0) {
        return std::nullopt;
    }
    constexpr std::size_t settingsStart = sizeof(runtime::CaptureLedger) + runtime::frameHeadSize;
    const auto size = static_cast<std::size_t>(::lseek(file, 0, SEEK_END));
    void* mapped = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    ::close(file);
    if (mapped == MAP_FAILED || size < settingsStart) {
        return std::nullopt;
    }
    auto settings = runtime::Decoder({static_cast<const char*>(mapped) + settingsStart, size - settingsStart})
                        .message<runtime::LayerSettings>();
    if (!settings) {
        return std::nullopt;
    }
    return Control{
        .folder = folder, .settings = std::move(*settings), .ledger = static_cast<runtime::CaptureLedger*>(mapped)};
}

bool Control::reserve(std::uint64_t bytes) const
{
    // Other processes draw on the same budget. An exchange that loses to one of them reloads `used`.
    std::uint64_t used = ledger->savedBytes;
    while (bytes <= settings.budgetBytes - used) {
        if (ledger->savedBytes.compare_exchange_weak(used, used + bytes)) {
            return true;
        }
    }
    return false;
}

} // namespace ks::layer
