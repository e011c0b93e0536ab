#include "core/runtime/simulation/records.h"

namespace ks::runtime {

const NamedBuffer* bufferNear(const std::vector<NamedBuffer>& buffers, MemorySpace space, std::uint64_t address)
{
    // The simulator puts its buffers 2^48 bytes apart, and no 32-bit index leads as far as this.
    constexpr std::uint64_t reach = std::uint64_t{1} << 40U;
    std::uint64_t nearest = 2 * reach;
    const NamedBuffer* found = nullptr;
    for (const NamedBuffer& buffer : buffers) {
        // Of two arguments in one buffer, the one that starts before the address is meant.
        const std::uint64_t distance =
            address >= buffer.address ? address - buffer.address : buffer.address - address + reach;
        if (buffer.space == space && distance < nearest) {
            nearest = distance;
            found = &buffer;
        }
    }
    return found;
}

Result<std::vector<SimulationRecord>> decodeSimulationRecords(std::string_view frames)
{
    std::vector<SimulationRecord> records;
    ByteReader reader(frames);
    while (
        const auto body = reader.read<std::uint64_t>("").and_then([&](auto size) { return reader.take(size, ""); })) {
        KS_TRY(record, Decoder(*body).message<SimulationRecord>());
        records.push_back(std::move(record));
    }
    return records;
}

} // namespace ks::runtime
