#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ks::artifacts::om {

/// A sound ModelDef whose attribute om_info_list gives this size for the so-store, if it has five sizes. Every other
/// byte stays, but for the lengths around it: serialising the message again would shuffle its maps.
std::string withStoreSize(std::string_view modelDef, std::uint64_t size);

} // namespace ks::artifacts::om
