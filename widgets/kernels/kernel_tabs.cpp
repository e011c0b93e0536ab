#include "widgets/kernels/kernel_tabs.h"

namespace ks {

text::JsonOut TuneTab::toJson(const tabs::TabPaths& paths) const
{
    return {{"tune", paths.write(launch)}, {"results", paths.write(results)}};
}

Result<TuneTab> TuneTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    KS_TRY(launch, paths.readIfGiven(field["tune"]));
    KS_TRY(results, paths.readIfGiven(field["results"]));
    return TuneTab{launch, results};
}

text::JsonOut LibraryTab::toJson(const tabs::TabPaths& paths) const
{
    return {{"library", paths.write(folder)}};
}

Result<LibraryTab> LibraryTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    KS_TRY(folder, paths.read(field["library"]));
    return LibraryTab{folder};
}

text::JsonOut CaptureTab::toJson(const tabs::TabPaths& paths) const
{
    return {{"capture", paths.write(folder)}};
}

Result<CaptureTab> CaptureTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    KS_TRY(folder, paths.read(field["capture"]));
    return CaptureTab{folder};
}

text::JsonOut DoctorTab::toJson(const tabs::TabPaths& /*paths*/)
{
    return text::JsonOut::object();
}

Result<DoctorTab> DoctorTab::fromJson(const text::JsonField& /*field*/, const tabs::TabPaths& /*paths*/)
{
    return DoctorTab();
}

} // namespace ks
