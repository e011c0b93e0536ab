#include "core/present/problem_json.h"

#include <nlohmann/json.hpp>

namespace ks::present {

text::JsonOut toJson(const Problem& problem)
{
    text::JsonOut json{{"path", problem.location.path.utf8()}, {"message", problem.message.english()},
        {"severity", nameOf(problem.severity)}};
    if (problem.location.offset) {
        json["offset"] = *problem.location.offset;
    }
    if (problem.location.line > 0) {
        json["line"] = problem.location.line;
        json["column"] = problem.location.column > 0 ? text::JsonOut(problem.location.column) : text::JsonOut();
    }
    return json;
}

void addProblems(text::JsonOut& json, const Problems& problems)
{
    json["problems"] = text::JsonOut::array();
    json["notes"] = text::JsonOut::array();
    for (const Problem& problem : problems) {
        json[problem.severity == Severity::Error ? "problems" : "notes"].push_back(toJson(problem));
    }
}

} // namespace ks::present
