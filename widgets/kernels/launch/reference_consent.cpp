#include "widgets/kernels/launch/reference_consent.h"

#include "core/kernels/launch/launch_file.h"
#include "core/os/file.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"

namespace ks {
namespace {

std::optional<kernels::PythonFunction> namedReferenceOf(const Path& launch, const kernels::Edits& edits)
{
    auto function = kernels::readLaunchFile(launch, edits).value_or(kernels::LaunchFile()).reference;
    if (function) {
        function->file = os::resolvedPath(function->file);
    }
    return function;
}

} // namespace

std::optional<kernels::PythonFunction> allowedReferenceOf(
    const Path& launch, const kernels::Edits& edits, const KernelTools& tools)
{
    const auto function = tools.allowedReferences.empty() ? std::nullopt : namedReferenceOf(launch, edits);
    return function && tools.allowedReferences.contains(*function) ? function : std::nullopt;
}

void offerReference(Banner& banner, const Path& launch, const kernels::Edits& edits, KernelTools& tools,
    const std::function<void()>& then)
{
    const auto function = namedReferenceOf(launch, edits);
    if (!function || tools.allowedReferences.contains(*function)) {
        return;
    }
    banner.announce(Text::tr("The launch names a Python reference, which runs only if you ask: %1", function->text()),
        Severity::None, text::toQString(Text::tr("Run It and Verify")), [&banner, &tools, function, then] {
            tools.allowedReferences.insert(*function);
            banner.hide();
            then();
        });
}

} // namespace ks
