#include "core/profile/run_result.h"

#include "core/platform/output_file.h"
#include "core/tensor/host_tensor.h"

#include <algorithm>

namespace ks {

std::optional<bool> RunResult::verified() const
{
    std::optional<bool> verdict;
    for (const BufferOutcome& buffer : ran.buffers) {
        if (buffer.mismatches) {
            verdict = verdict.value_or(true) && buffer.mismatches->count == 0;
        }
    }
    return verdict;
}

bool RunResult::overran() const
{
    return std::ranges::any_of(
        ran.buffers, [](const BufferOutcome& buffer) { return buffer.underrunBytes + buffer.overrunBytes > 0; });
}

Result<RunResult> runLaunch(DeviceSession& session, PlannedLaunch launch, std::uint64_t readBackBytes)
{
    KS_TRY(staged, session.stage(std::move(launch)));
    KS_TRY(ran, session.run(staged, readBackBytes));
    return RunResult{session.device(), std::move(staged), std::move(ran)};
}

Result<std::vector<Path>> saveBuffers(const RunResult& run, const Path& folder)
{
    std::vector<Path> written;
    for (std::size_t index = 0; index < run.launch.buffers.size(); ++index) {
        const BufferPlan& buffer = run.launch.buffers[index];
        std::string name = buffer.name;
        while (std::ranges::count(written, folder / safeFileName(name + ".npy")) > 0) {
            name += "-" + std::to_string(index);
        }
        written.push_back(folder / safeFileName(name + ".npy"));
        if (std::ranges::any_of(
                run.launch.dataFiles, [&](const Path& file) { return isSameFile(file, written.back()); })) {
            return fail(ErrorKind::Usage,
                Text::tr("is read by this launch, so nothing is saved; choose another folder"),
                {written.back().native()});
        }
    }
    KS_CHECK(makeFolder(folder));
    for (std::size_t index = 0; index < written.size(); ++index) {
        const BufferPlan& buffer = run.launch.buffers[index];
        KS_CHECK(saveFile(written[index], [&](const Write& write) {
            return write(npyHeader({buffer.type, buffer.shape})).and_then([&] {
                return write(run.ran.buffers[index].bytes);
            });
        }));
    }
    return written;
}

} // namespace ks
