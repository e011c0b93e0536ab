#pragma once

#include "core/text/json.h"

namespace ks::present {

text::JsonOut toJson(const Problem& problem);
/// Errors go under "problems", and warnings and notes under "notes".
void addProblems(text::JsonOut& json, const Problems& problems);

} // namespace ks::present
