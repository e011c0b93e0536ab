#include "core/base/strings.h"
#include "core/kernels/sources/library_report.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

present::Report compilationReport(const Compilation& compilation)
{
    present::Report report{Text::tr("It does not build"), Severity::Error};
    if (compilation.program) {
        report = {Text::tr("It builds, in %1", present::durationText(static_cast<double>(compilation.buildNs))),
            Severity::Success};
        present::addIfKnown(report.facts, Text::tr("Kernels"), joined(compilation.kernels, ", "));
    }
    report.problems = compilation.diagnostics;
    return report;
}

text::JsonOut diagnosticsJson(const Problems& diagnostics)
{
    text::JsonOut list = text::JsonOut::array();
    for (const auto& [severity, message, location] : diagnostics) {
        list.push_back({{"file", location.path}, {"line", location.line}, {"column", location.column},
            {"severity", nameOf(severity)}, {"message", message.english()}});
    }
    return {{"diagnostics", std::move(list)}};
}

} // namespace ks::kernels
