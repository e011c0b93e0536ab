#include "core/kernels/tuning/tuning_warnings.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace ks::kernels {

Problems tuningWarnings(const LaunchPlanner& planner, const runtime::Plan& plan)
{
    Problems warnings;
    const LaunchFile& launch = planner.file();
    const auto warn = [&](Text message) { warnings.push_back({Severity::Warning, std::move(message), {launch.path}}); };
    const bool expects = plan.verifies();
    for (const runtime::BufferPlan& buffer : plan.buffers) {
        if (expects && !buffer.expected && buffer.initial.kind == runtime::Contents::Kind::Zeros) {
            warn(Text::tr("%1 looks like an output, but has no expect while another buffer has, so it is not verified",
                buffer.name));
        }
    }
    QString text =
        text::toQString(joined(planner.library().sources, "\n", [](const SourceFile& file) { return file.text; }));
    for (const SourceFile& header : planner.library().headers) {
        text += text::toQString(header.text);
    }
    const TuneSpec tune = launch.tune.value_or(TuneSpec());
    for (const auto& [name, values] : tune.defines) {
        const bool inLocal = std::holds_alternative<std::vector<Formulas>>(tune.local)
            && std::ranges::any_of(std::get<std::vector<Formulas>>(tune.local) | std::views::join,
                [&wanted = name](const Formula& size) { return contains(size.text, wanted); });
        if (!inLocal && !launch.words.contains(name)
            && !text.contains(QRegularExpression("\\b" + text::toQString(name) + "\\b"))) {
            warn(Text::tr("tune.defines.%1: no source and no size uses this name", name));
        }
    }
    return warnings;
}

} // namespace ks::kernels
