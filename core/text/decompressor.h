#pragma once

#include "core/os/file.h"

namespace ks::text {

/// Whether a file that starts with these bytes is compressed in a way that Decompressor undoes.
bool isCompressed(std::string_view start);

/// The bytes of a file, a pipe, or standard input for "-", unpacked if gzip, xz, bzip2 or zstd packed them.
class Decompressor {
public:
    static Result<Decompressor> open(const Path& path);
    /// The same, but an archive that has been unpacked is still read as a file.
    static Result<Decompressor> openOnDisk(const Path& path);
    Decompressor(Decompressor&& other) noexcept;
    ~Decompressor();

    /// Appends at least `wanted` bytes, or all that are left. Returns false at the end.
    bool appendTo(std::string& bytes, std::size_t wanted);
    /// Of the file as it is stored.
    std::uint64_t bytesRead() const;
    /// Why the end came early, if it did.
    const std::optional<std::string>& damage() const;

private:
    struct State;
    explicit Decompressor(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace ks::text
