#pragma once

#include "core/caches/importers/trace_builder.h"

namespace ks::caches {

/// Tells which process launched the rows of a kernel table. No column says it, but a profiler writes a folder for
/// each process.
class ProfiledProcesses {
public:
    explicit ProfiledProcesses(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    void beginTable(const Path& table);
    /// `device` is the row's Device_id, if it has one.
    CacheId cacheOf(std::string_view device);

private:
    TraceBuilder& m_builder;
    Process m_process;
    /// The same for all tables of the current table's process.
    std::string m_key;
    bool m_isInProfile = false;
    std::map<std::pair<std::string, std::string>, CacheId> m_caches;
};

/// The `*_ascend_pt` folder that the file lies in, or else its `PROF_*` folder.
std::optional<Path> profileFolderOf(const Path& file);

} // namespace ks::caches
