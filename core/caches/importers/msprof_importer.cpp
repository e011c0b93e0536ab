#include "core/caches/importers/msprof_importer.h"
#include "core/caches/importers/profile_kernels.h"
#include "core/profiles/ascend/read_profile.h"

namespace ks::caches {
namespace {

class MsprofImporter : public Importer {
public:
    Text name() const override { return Text::tr("an msprof profile"); }
    const CacheType& cache() const override { return kernelTableCache(); }

    Recognition recognise(std::string_view head) const override
    {
        return profiles::roleOfContent(head) ? Recognition::Surely : Recognition::No;
    }

    /// Only what comes through a pipe gets here. Files are read together, as the profile that they belong to.
    Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const override
    {
        KS_TRY(profile, profiles::readProfile(stream, task));
        return addProfile(std::move(profile), builder);
    }

    /// A profile has other tables with the same head row, so in a folder only the name counts.
    bool isFoundAmongLogs(const Path& /*file*/, std::string_view /*head*/) const override { return false; }
};

} // namespace

const Importer& msprofImporter()
{
    static const MsprofImporter importer;
    return importer;
}

const CacheType& kernelTableCache()
{
    static const CacheType type{
        .name = "shapes",
        .requests = CacheType::Requests::Launches,
        .evidence = present::Evidence::Simulated,
        .howToRecord = Text::tr("this profile has no shapes and no calls of the host, as at level 0. Record it with "
                                "msprof --task-time=l1, or in torch_npu with profiler_level=ProfilerLevel.Level1."),
        .limit = Text::tr("A kernel table records launches, and does not say whether anything was compiled. The "
                          "profile's host calls do: open its whole folder, with no what-if."),
        .limitWithEntries =
            Text::tr("Every launch in a kernel table ran. A miss here only means that these entries lack its kernel."),
        .rangesCondition = Text::tr("if the program calls AscendCL itself: torch_npu does not load such models"),
    };
    return type;
}

} // namespace ks::caches
