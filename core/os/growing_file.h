#pragma once

#include "core/base/result.h"

#include <memory>

class QLockFile;

namespace ks::os {

/// A file that one process at a time extends just before a fixed ending, so that it is whole whenever that process
/// dies.
class GrowingFile {
public:
    /// Fails while another process holds the file. Nothing is written yet.
    static Result<GrowingFile> claim(const Path& path, std::string ending);

    const Path& path() const { return m_path; }
    /// Replaces the file with `start` and the ending.
    Result<> rewrite(const std::string& start);
    Result<> append(const std::string& text);

private:
    Path m_path;
    std::string m_ending;
    std::shared_ptr<QLockFile> m_lock;
    std::uint64_t m_endingOffset = 0;
};

} // namespace ks::os
