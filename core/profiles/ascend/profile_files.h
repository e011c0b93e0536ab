#pragma once

#include "core/base/result.h"
#include "core/text/found_files.h"
#include <array>
#include <optional>

namespace ks::profiles {

/// In the order in which they are preferred for the kernels.
enum class FileRole : std::uint8_t { KernelTable, Database, Timeline, ApiTable };
constexpr std::size_t fileRoleCount = 4;

/// What the start of a text is, if it is a file of a profile.
std::optional<FileRole> roleOfContent(std::string_view head);

/// The files of one process. Those of one role are the parts of one whole, in order.
struct ProcessFiles {
    /// Its folder, or its one file.
    Path origin;
    /// The `*_ascend_pt` or `PROF_*` folder that it lies in, if any.
    Path profileFolder;
    std::array<std::vector<Path>, fileRoleCount> byRole;

    const std::vector<Path>& operator[](FileRole role) const { return byRole.at(static_cast<std::size_t>(role)); }
};

struct ProfileFiles {
    std::vector<ProcessFiles> processes;
    /// About what is left out.
    Problems problems;
};

/// Collects the files of profiles, and sorts them into processes so that each run counts once.
class ProfileSearch {
public:
    /// False if there is no profile among the files below a folder. Fails if there is only a raw one.
    Result<bool> addFolder(const std::vector<text::FoundFile>& files);
    /// False if it is no file of a profile. One that lies in a profile's output folder stands for the whole profile.
    Result<bool> addFile(const Path& file, const Task& task);

    ProfileFiles result() const;

    struct Candidate {
        Path path;
        FileRole role = FileRole::KernelTable;
        /// All with the same owner are of one run, unless they are several of a kind in a plain folder.
        Path owner;
        Path profileFolder;
    };

private:
    std::vector<Candidate> m_candidates;
    Problems m_problems;
};

/// Whether a folder is a profile, or holds nothing but profiles. It looks no deeper than that.
bool isProfileFolder(const Path& folder);

} // namespace ks::profiles
