#include "app/capture/control.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ks::layer {

std::optional<Control> Control::fromEnvironment()
{
    const char* folder = std::getenv(runtime::captureVariable);
    const int file = folder ? ::open((Path(folder) / runtime::controlFile).utf8().c_str(), O_RDWR | O_CLOEXEC) : -1;
    if (file < 0) {
        return std::nullopt;
    }
    constexpr std::size_t ordersStart = sizeof(runtime::CaptureLedger) + runtime::frameHeadSize;
    const auto size = static_cast<std::size_t>(::lseek(file, 0, SEEK_END));
    void* mapped = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    ::close(file);
    if (mapped == MAP_FAILED || size < ordersStart) {
        return std::nullopt;
    }
    auto orders = runtime::Decoder({static_cast<const char*>(mapped) + ordersStart, size - ordersStart})
                      .message<runtime::LayerOrders>();
    return orders ? std::optional(Control{folder, std::move(*orders), static_cast<runtime::CaptureLedger*>(mapped)})
                  : std::nullopt;
}

bool Control::reserve(std::uint64_t bytes) const
{
    for (std::uint64_t used = ledger->savedBytes; bytes <= orders.budgetBytes - used;) {
        if (ledger->savedBytes.compare_exchange_weak(used, used + bytes)) {
            return true;
        }
    }
    return false;
}

} // namespace ks::layer
