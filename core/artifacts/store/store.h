#pragma once

#include "core/os/file.h"

namespace ks::artifacts {

constexpr std::uint32_t storeItemMagic = 0x5D776EFD;
constexpr std::size_t maxStoreItems = 1'000'000;
constexpr std::size_t maxStoreNameBytes = 65'535;
/// The library type that runs on the device, and so is not built for the host.
constexpr std::uint16_t deviceTilingLibrary = 1;

enum class StoreKind : std::uint8_t { Libraries, Kernels };

constexpr std::uint64_t itemHeadSize(StoreKind kind)
{
    return kind == StoreKind::Libraries ? 16 : 12;
}

/// A library or a kernel. Its name and vendor are untrusted bytes, never a path.
struct StoreItem {
    std::string name;
    std::string vendor; ///< libraries only
    std::uint16_t type = 0; ///< libraries only
    std::uint64_t headOffset = 0;
    ByteRange payload;
    std::optional<std::uint16_t> machine; ///< of a payload that is ELF
    std::string sha256; ///< empty until hashed
};

/// A so-store or a kernel store: a file of its own, or a partition of a model.
struct Store {
    StoreKind kind = StoreKind::Libraries;
    os::FileSlice slice;
    std::vector<StoreItem> items;
    /// Upstream's loader is laxer than the format, so this can be true of a damaged store.
    bool upstreamAccepts = false;
};

/// Reads the heads and names, and of each payload only enough to tell its machine.
Store readStore(const os::File& file, ByteRange range, StoreKind kind, Problems& problems);
Result<> hashItems(const os::File& file, std::vector<StoreItem>& items, const Task& task);

/// "vendor/name", or the name alone.
std::string qualifiedName(const StoreItem& item);
/// The items that a user means by a name, a qualified name or "#index".
std::vector<std::size_t> findItems(const std::vector<StoreItem>& items, std::string_view name);

} // namespace ks::artifacts
