#pragma once

#include "core/base/result.h"

#include <memory>

class QTemporaryDir;

namespace ks::os {

/// A private folder for another program's files. It goes with its last copy.
class ScratchFolder {
public:
    static Result<ScratchFolder> make();

    const Path& path() const { return m_path; }
    Result<> write(const Path& name, std::string_view bytes) const;

private:
    std::shared_ptr<QTemporaryDir> m_folder;
    Path m_path;
};

} // namespace ks::os
