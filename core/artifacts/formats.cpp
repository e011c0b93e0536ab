#include "core/artifacts/formats.h"

#include "core/artifacts/om/model_format.h"
#include "core/artifacts/pack/pack_format.h"
#include "core/artifacts/store/store_format.h"
#include "core/base/strings.h"

#include <array>

namespace ks::artifacts {

FormatList artifactFormats()
{
    static const std::array formats{
        &packFormat(),
        &soStoreFormat(),
        &kernelStoreFormat(),
        &modelFormat(),
    };
    return formats;
}

const ArtifactFormat* formatNamed(std::string_view name)
{
    const FormatList formats = artifactFormats();
    const auto found = std::ranges::find(formats, lowered(name), &ArtifactFormat::name);
    return found != formats.end() ? *found : nullptr;
}

std::string forcedFormatName(const ArtifactFormat* format)
{
    return std::string(format ? format->name() : "");
}

} // namespace ks::artifacts
