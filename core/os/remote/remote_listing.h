#pragma once

#include "core/os/file.h"

#include <cerrno>

namespace ks::os {

/// What a host has under one name. A link counts as what it leads to.
struct RemoteEntry {
    enum class Type : std::uint8_t { Absent, File, Folder, Other };

    Type type = Type::Absent;
    bool isLink = false;
    FileStamp stamp;
    std::uint64_t device = 0;
    /// Also moves when a file is rewritten with its old size and time.
    std::int64_t changedNs = 0;
    /// The system's number for why it is absent.
    int error = ENOENT;

    bool operator==(const RemoteEntry&) const = default;
};

struct ListedEntry {
    /// Below the folder that was listed, without a leading "./". Empty for that folder itself.
    std::string name;
    RemoteEntry entry;
};

enum class ListingDepth : std::uint8_t { Itself, OneLevel, AllLevels };

/// The exit status of a script whose path may not be read.
constexpr int deniedStatus = 13;

/// Prints a record for the path, or for what lies below that folder. Links to folders are not followed further.
/// Any other status than 0 means that some folder may lack its entries.
std::string listingScript(const std::string& path, ListingDepth depth, bool hasGnuFind);

/// Takes the whole records from the start of what such a script has printed, and leaves the rest.
std::vector<ListedEntry> takeListedEntries(std::string& output);

} // namespace ks::os
