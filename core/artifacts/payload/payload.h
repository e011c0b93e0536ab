#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/elf/elf_file.h"

namespace ks::artifacts {

constexpr std::uint64_t maxElfBytes = 1024 * os::mebibyte;
constexpr std::uint64_t maxShownTextBytes = 16 * os::mebibyte;

enum class PayloadRole : std::uint8_t { Kernel, Library };

/// Where a kernel or library lies.
struct PayloadRef {
    PayloadRole role = PayloadRole::Kernel;
    StoreItem item;
    os::FileSlice slice;
};

/// Every kernel and library in file order, those of nested models too. A pack has its binary.
std::vector<PayloadRef> payloadsOf(const Artifact& artifact);
/// Those that the names mean, in file order; all of them without a name. A name that means none is an error.
Result<std::vector<PayloadRef>> selectPayloads(const Artifact& artifact, const std::vector<std::string>& names);

/// Writes each payload to a new file inside the folder, whatever its name says.
Result<std::vector<Path>> extractPayloads(
    const std::vector<PayloadRef>& payloads, const Path& folder, const Task& task);

/// A payload, decoded as far as its kind is known. It is never loaded or run.
struct Payload {
    std::string name;
    os::FileSlice slice;
    std::optional<ElfFile> elf;
    /// PTX, or any other text.
    std::optional<std::string> text;
    Problems problems;
};

Result<Payload> readPayload(std::string name, const os::FileSlice& slice);

} // namespace ks::artifacts
