#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/elf/elf_file.h"
#include "core/present/command_line.h"

namespace ks::artifacts {

constexpr std::uint64_t maxElfBytes = 1024 * os::mebibyte;
constexpr std::uint64_t maxShownTextBytes = 16 * os::mebibyte;

/// A payload, decoded as far as its kind is known. It is never loaded or run.
struct Payload {
    std::string name;
    os::FileSlice slice;
    std::optional<ElfFile> elf;
    /// PTX, or any other text.
    std::optional<std::string> text;
    Problems problems;
};

struct PayloadRequest {
    Path file;
    /// NAME, VENDOR/NAME or #NUMBER. Without one, the file holds a single payload, or is one itself.
    std::optional<std::string> name;
    /// Where a row or a saved tab found it, which tells apart payloads of one name. 0 means the whole file.
    std::optional<std::uint64_t> offset;
};

Result<Payload> decodePayload(const PayloadRequest& request, const Task& task);
present::Report report(const std::shared_ptr<const Payload>& payload);
text::JsonOut toJson(const Payload& payload);
present::CommandLine commandLine(const PayloadRequest& request);

Result<Payload> readPayload(std::string name, const os::FileSlice& slice);
/// The fields of its ELF header and its sections that touch a window of the file.
std::vector<ByteField> fieldsIn(const Payload& payload, ByteRange window);

} // namespace ks::artifacts
