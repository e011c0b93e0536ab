#pragma once

#include "core/os/file.h"
#include "core/present/command_line.h"
#include "core/text/json.h"

namespace ks::artifacts {

struct PayloadBytesRequest {
    static constexpr std::uint64_t defaultLength = 256;
    static constexpr std::uint64_t maxLength = 64 * os::mebibyte;

    Path file;
    /// Without one, a store or a model gives its own bytes.
    std::optional<std::string> name;
    /// From the start of the payload.
    ByteRange range{0, defaultLength};
};

struct PayloadBytesResult {
    std::uint64_t offset = 0;
    /// Fewer than were asked for, if the payload ends first.
    std::string bytes;
};

Result<PayloadBytesResult> payloadBytes(const PayloadBytesRequest& request, const Task& task);
text::JsonOut toJson(const PayloadBytesResult& result);
present::CommandLine commandLine(const PayloadBytesRequest& request);

} // namespace ks::artifacts
