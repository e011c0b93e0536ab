#pragma once

#include "core/present/timeline.h"
#include "core/profiles/ascend/profile.h"

namespace ks::profiles {

/// What another answer knows of an operator call, which is given by its process and its index there.
struct CallNotes {
    std::function<present::Facts(std::size_t process, std::size_t call)> facts;
    std::function<void(std::size_t process, std::size_t call, present::RowLinks& links)> link;
};

/// For each process: its steps, a marked lane of unserved calls and compiles, its threads, and its device's streams.
/// Null if the profile records no time.
std::shared_ptr<const present::Timeline> timelineOf(const Profile& profile, CallNotes notes = {});

} // namespace ks::profiles
