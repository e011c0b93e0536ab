#pragma once

namespace ks::caches {

/// The names of an answer's tables that a front end treats specially.
constexpr auto causeTableName = "causes";
constexpr auto fixTableName = "fixes";
constexpr auto requestTableName = "requests";

} // namespace ks::caches
