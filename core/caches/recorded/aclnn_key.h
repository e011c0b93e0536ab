#pragma once

#include "core/caches/recorded/records.h"

namespace ks::caches {

/// What aclnn's caches tell calls apart by, beside the API: every argument, but no address of data.
struct AclnnKey {
    struct Field {
        NameId parameter = 0;
        /// The cause of a miss in which this is the first field that differs.
        MissCause kind = MissCause::Attribute;
        NameId value = 0;

        auto operator<=>(const Field&) const = default;
    };

    std::vector<Field> fields;

    auto operator<=>(const AclnnKey&) const = default;
};

/// From "self: aclTensor(view_shape = [8, 64], ...), alpha: aclScalar(...)", as a log has them.
AclnnKey parseAclnnArguments(std::string_view text, Names& names);
/// The shapes of its tensors as a profile spells them: "8,64;64".
std::string shapeCellOf(const AclnnKey& key, const Names& names);

/// How many arguments differ, then how many of their fields. A key with other arguments is further than any without.
std::pair<std::size_t, std::size_t> distanceBetween(const AclnnKey& first, const AclnnKey& second);
/// The keys must differ.
RecordedMiss firstDifference(const AclnnKey& before, const AclnnKey& now, Names& names);

} // namespace ks::caches
