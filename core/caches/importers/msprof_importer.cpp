#include "core/caches/importers/msprof_importer.h"

#include "core/caches/importers/msprof/msprof_csv.h"
#include "core/text/natural_order.h"

namespace ks::caches {
namespace {

std::vector<Path> tablesNamed(std::string_view start, const std::vector<FoundFile>& files)
{
    std::vector<Path> tables;
    for (const FoundFile& file : files) {
        if (file.plainName.starts_with(start) && file.plainName.ends_with(".csv")) {
            tables.push_back(file.path);
        }
    }
    return tables;
}

class MsprofImporter : public Importer {
public:
    Text name() const override { return Text::tr("an msprof profile"); }
    const CacheType& cache() const override { return kernelTableCache(); }

    Recognition recognise(std::string_view head) const override
    {
        return looksLikeMsprof(head) ? Recognition::Surely : Recognition::No;
    }

    Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const override
    {
        return readMsprof(stream, builder, builder.kept<ProfiledProcesses>(), task);
    }

    /// A PyTorch profile holds its rows twice, and only one copy is taken.
    std::vector<Path> filesAmong(const std::vector<FoundFile>& files) const override
    {
        std::vector<Path> tables = tablesNamed("kernel_details", files);
        // Tables that were copied out of their profiles are taken for copies of each other.
        std::set<std::optional<Path>> covered;
        std::ranges::transform(tables, std::inserter(covered, covered.end()), profileFolderOf);
        for (const Path& summary : tablesNamed("op_summary", files)) {
            if (!covered.contains(profileFolderOf(summary)) && !covered.contains(std::nullopt)) {
                tables.push_back(summary);
            }
        }
        std::ranges::sort(tables, text::naturallyBefore, &Path::utf8);
        return tables;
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
        .requests = CacheType::Requests::Launches,
        .evidence = present::Evidence::Simulated,
        .howToRecord =
            Text::tr("this profile has no shapes, as at level 0. Record it with msprof --task-time=l1, or in "
                     "torch_npu with profiler_level=ProfilerLevel.Level1."),
        .limit = Text::tr("A kernel table records launches, and does not say whether anything was compiled. To see "
                          "that, run with ASCEND_GLOBAL_LOG_LEVEL=1 and open the CANN log."),
        .limitWithEntries =
            Text::tr("Every launch in a kernel table ran. A miss here only means that these entries lack its kernel."),
        .rangesCondition = Text::tr("if the program calls AscendCL itself: torch_npu does not load such models"),
    };
    return type;
}

} // namespace ks::caches
