#include "app/cli/artifacts/format_option.h"

#include "core/artifacts/formats.h"

namespace ks::cli {

Option formatOption(const artifacts::ArtifactFormat** target)
{
    std::vector<std::pair<std::string, const artifacts::ArtifactFormat*>> byName;
    for (const artifacts::ArtifactFormat* format : artifacts::artifactFormats()) {
        byName.emplace_back(format->name(), format);
    }
    return {"--as", oneOf(target, byName), Text::tr("Read named files as this format")};
}

} // namespace ks::cli
