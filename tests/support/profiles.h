#pragma once

#include "core/text/json.h"
#include "resources/makers/profile_maker.h"
#include "tests/support/support.h"
#include <string>
#include <vector>

namespace ks::test {

/// A call of aclnn that launches one kernel of its own name. With a preparation, the cache did not serve it.
make::CallRecipe aclnnCall(
    const std::string& type, const std::string& inputs, std::int64_t preparationUs = 0, std::int64_t durationUs = 10);

/// Writes a `*_ascend_pt` folder, and returns it.
Path writeProfile(const Scratch& scratch, const make::ProfileRecipe& recipe, const Path& name = "run_ascend_pt");
Path writeDatabase(const Scratch& scratch, const make::ProfileRecipe& recipe, const Path& name = "run.db");

/// Draws a few steps of calls of all kinds, so only inside a property.
make::ProfileRecipe anyProfile();

/// What `explain`, `explain --each` and `hotspots` print with `--json`.
text::Json explainJson(const Path& path);
std::vector<text::Json> eachCallJson(const Path& path);
text::Json hotspotsJson(const Path& path, const Path& baseline = {});

/// "shape 2, unknown 1": the misses of an answer by cause.
std::string causesIn(const text::Json& answer);

} // namespace ks::test
