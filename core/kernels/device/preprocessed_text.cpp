#include "core/kernels/device/preprocessed_text.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/sources/preprocessor.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

Result<PreprocessResult> preprocessProgram(const PreprocessRequest& request, const Task& task)
{
    if (request.build.target) {
        return fail(ErrorKind::Usage, Text::tr("the preprocessed text is for a device, not for a target"));
    }
    KS_TRY(program, programOf(request.build.program));
    KS_TRY(session, DeviceSession::open(request.build.device, task));
    KS_TRY(expanded, preprocess(program, session.device().extensions, task));
    return PreprocessResult{std::move(expanded)};
}

present::Report report(const PreprocessResult& /*result*/)
{
    return {
        .headline = Text::tr("The preprocessed text"),
        .facts = {{Text::tr("Made by"), Text::tr("the system's cpp, so the driver's own macros stay as they are")}},
    };
}

text::JsonOut toJson(const PreprocessResult& result)
{
    return {{"text", result.text}};
}

present::CommandLine commandLine(const PreprocessRequest& request)
{
    return commandLine(request.build).flag("--preprocessed");
}

} // namespace ks::kernels
