#include "core/profiles/ascend/read_profile.h"

#include "core/base/strings.h"
#include "core/os/parallel.h"
#include "core/profiles/ascend/call_links.h"
#include "core/profiles/ascend/database.h"
#include "core/profiles/ascend/tables.h"
#include "core/profiles/ascend/timeline_file.h"
#include "core/text/archive.h"
#include "core/text/json.h"
#include <algorithm>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

namespace ks::profiles {

namespace {

/// "host_4100_20260302100000123_ascend_pt". One process writes such a folder for each time that it profiles.
void readFolderName(const Path& folder, ProfiledProcess& process)
{
    constexpr std::size_t timeDigits = 14;
    const std::string name = folder.fileName().utf8();
    std::vector<std::string_view> parts = split(name, '_');
    if (parts.size() < 5 || parts[parts.size() - 2] != "ascend" || parts[parts.size() - 3].size() < timeDigits) {
        return;
    }
    process.pid = parseNumber<std::int64_t>(parts[parts.size() - 4]);
    parts.resize(parts.size() - 3);
    if (process.pid) {
        // Containers may give each rank the same host name and process id.
        process.identity = (folder.parent() / joined(parts, "_") / std::to_string(process.rank.value_or(-1))).utf8();
    }
}

void readProfilerInfo(const Path& folder, ProfiledProcess& process)
{
    for (const std::string& name : os::listFolder(folder, {}).value_or(os::FolderListing()).files) {
        const bool isInfo = name.starts_with("profiler_info") && name.ends_with(".json");
        if (!isInfo && name != "profiler_metadata.json") {
            continue;
        }
        const text::Json json = text::readJsonFile(folder / name).value_or(text::Json());
        if (!isInfo) {
            process.aclnnCacheLimit =
                text::asString(text::member(text::member(json, "ENV_VARIABLES"), "ACLNN_CACHE_LIMIT")).value_or("");
            continue;
        }
        const text::Json* rank = text::member(json, "rank_id");
        const std::string stem = Path(name).stem().utf8();
        process.rank = text::asInteger(rank);
        if (!process.rank) {
            process.rank = parseNumber<std::int64_t>(text::asString(rank).value_or(stem.substr(stem.rfind('_') + 1)));
        }
        if (process.rank && *process.rank < 0) {
            process.rank.reset();
        }
        const text::Json* settings = text::member(text::member(json, "config"), "experimental_config");
        process.level = text::asString(text::member(settings, "_profiler_level")).value_or("");
        process.cannVersion = text::asString(text::member(json, "cann_version")).value_or("");
    }
    readFolderName(folder, process);
}

Result<> readText(text::TextStream& stream, FileRole role, bool takesKernels, ProcessBuilder& builder, const Task& task)
{
    builder.beginFile(stream.name());
    switch (role) {
    case FileRole::KernelTable: return readKernelTable(stream, builder, task);
    case FileRole::ApiTable: return readApiTable(stream, builder, task);
    case FileRole::Timeline: return readTimeline(stream, takesKernels, builder, task);
    case FileRole::Database: break;
    }
    return badInput(Text::tr("a database cannot be read from a pipe; name its file"), {stream.name()});
}

/// Takes each part of a run from the best file that has it whole, so that nothing counts twice.
class ProcessReader {
public:
    ProcessReader(const ProcessFiles& files, const Task& task)
        : m_files(files)
        , m_task(task)
    {
    }

    Result<ProcessBuilder> read()
    {
        m_builder.process.origin = m_files.origin;
        const Path folder = os::isFolder(m_files.origin) ? m_files.origin : Path();
        readProfilerInfo(m_files.profileFolder.empty() ? folder : m_files.profileFolder, m_builder.process);

        KS_CHECK(readAll(FileRole::KernelTable));
        const bool hasDatabase = !m_files[FileRole::Database].empty();
        const bool hasWholeKernels = !m_builder.process.kernels.empty();
        const bool wasPartial = m_builder.isPartial;
        KS_CHECK(readAll(FileRole::Timeline, {.kernels = !hasWholeKernels && !hasDatabase}));
        if (m_builder.isPartial && !wasPartial && (hasDatabase || !m_files[FileRole::ApiTable].empty())) {
            // Counts from half a timeline would look whole, and another file has them all.
            forgetHostCalls();
            m_builder.isPartial = m_builder.process.kernelsAreInferred;
        }
        if (!hasWholeKernels || !hasHostCalls()) {
            KS_CHECK(readAll(FileRole::Database, {.kernels = !hasWholeKernels, .hostCalls = !hasHostCalls()}));
        }
        if (!hasHostCalls()) {
            KS_CHECK(readAll(FileRole::ApiTable));
        }
        return std::move(m_builder);
    }

private:
    bool hasHostCalls() const { return m_builder.process.hostCalls != HostCalls::NotRecorded; }

    void forgetHostCalls()
    {
        m_builder.process.hostCalls = HostCalls::NotRecorded;
        m_builder.process.events.clear();
        m_builder.tasks.clear();
    }

    /// One bad file leaves the others to be read.
    Result<> readAll(FileRole role, WantedParts wanted = {})
    {
        for (const Path& path : m_files[role]) {
            auto done = readOne(path, role, wanted);
            if (!done && done.error().kind != ErrorKind::Input) {
                return done;
            }
            if (!done) {
                m_builder.damaged(done.error());
            }
        }
        return {};
    }

    Result<> readOne(const Path& path, FileRole role, WantedParts wanted)
    {
        if (role != FileRole::Database) {
            KS_TRY(stream, text::TextStream::open(path));
            return readText(stream, role, wanted.kernels, m_builder, m_task);
        }
        // A timeline of level 0 has given the task queue, and the database has it again.
        if (wanted.hostCalls && !hasHostCalls()) {
            forgetHostCalls();
        }
        m_builder.beginFile(path);
        auto done = readDatabase(path, wanted, m_builder, m_task);
        if (!done && wanted.hostCalls) {
            forgetHostCalls();
        }
        if (!done && wanted.kernels) {
            m_builder.forgetKernels();
        }
        return done;
    }

    const ProcessFiles& m_files;
    const Task& m_task;
    ProcessBuilder m_builder;
};

/// A table that was merged from several ranks tells them apart only by their devices.
std::vector<ProcessPtr> splitByDevice(ProfiledProcess whole)
{
    std::set<NameId> devices;
    std::ranges::transform(whole.kernels, std::inserter(devices, devices.end()), &Kernel::device);
    constexpr std::size_t mostDevices = 1024;
    // A row may name no device, as some of HCCL's do, and that makes no second rank.
    if (devices.size() - devices.count(0) < 2 || devices.size() > mostDevices) {
        return {std::make_shared<const ProfiledProcess>(std::move(whole))};
    }
    const std::vector<Kernel> kernels = std::exchange(whole.kernels, {});
    const std::vector<float> ratios = std::exchange(whole.ratios, {});
    std::vector<ProcessPtr> processes;
    for (const NameId device : devices) {
        auto process = std::make_shared<ProfiledProcess>(whole);
        for (std::size_t index = 0; index < kernels.size(); ++index) {
            if (kernels[index].device == device) {
                process->kernels.push_back(kernels[index]);
                std::ranges::copy(std::span(ratios).subspan(index * whole.pipes.size(), whole.pipes.size()),
                    std::back_inserter(process->ratios));
            }
        }
        processes.push_back(std::move(process));
        whole.brokenRows = 0;
        whole.absurdCounters = 0;
    }
    return processes;
}

Result<Profile> finishProcess(ProcessBuilder builder, bool isInProfileFolder)
{
    ProfiledProcess& process = builder.process;
    if (process.kernels.empty() && process.hostCalls == HostCalls::NotRecorded) {
        if (!builder.problems.empty()) {
            return badInput(builder.problems.front().message, builder.problems.front().location);
        }
        return badInput(Text::tr("this profile holds no kernel and no call of CANN's"), {process.origin});
    }
    builder.finish();
    linkCalls(process, std::move(builder.tasks));
    Profile profile{.problems = std::move(builder.problems), .isPartial = builder.isPartial || process.brokenRows > 0};
    if (isInProfileFolder || process.hostCalls != HostCalls::NotRecorded) {
        profile.processes = {std::make_shared<const ProfiledProcess>(std::move(process))};
    } else {
        profile.processes = splitByDevice(std::move(process));
    }
    return profile;
}

} // namespace

Result<Profile> readProfile(const ProfileFiles& files, const Task& task)
{
    const std::size_t count = files.processes.size();
    std::vector<Result<Profile>> parts(count);
    std::mutex reporting;
    std::uint64_t done = 0;
    const Task ownTask = count == 1 ? task : task.silent();
    os::parallelFor(count, task, [&](std::size_t index) {
        const ProcessFiles& own = files.processes[index];
        parts[index] = ProcessReader(own, ownTask).read().and_then([&](ProcessBuilder builder) {
            return finishProcess(std::move(builder), !own.profileFolder.empty());
        });
        const std::scoped_lock lock(reporting);
        task.report({Text::tr("Reading processes"), ++done, count});
    });
    if (task.stopped()) {
        return cancelled();
    }
    Profile all{.problems = files.problems};
    for (Result<Profile>& part : parts) {
        if (part) {
            std::ranges::move(part->processes, std::back_inserter(all.processes));
            std::ranges::move(part->problems, std::back_inserter(all.problems));
        } else if (part.error().kind != ErrorKind::Input || std::ranges::none_of(parts, &Result<Profile>::has_value)) {
            return part;
        } else {
            all.problems.push_back(asProblem(part.error()));
        }
        all.isPartial = all.isPartial || !part || part->isPartial;
    }
    Profile profile;
    append(profile, std::move(all));
    return profile;
}

Result<Profile> readProfile(text::TextStream& stream, const Task& task)
{
    const auto role = roleOfContent(stream.head());
    if (!role) {
        return badInput(
            Text::tr("this is no profile of msprof's or torch_npu's, no oneDNN log and no capture"), {stream.name()});
    }
    ProcessBuilder builder;
    builder.process.origin = stream.name();
    KS_CHECK(readText(stream, *role, true, builder, task));
    KS_TRY(read, finishProcess(std::move(builder), false));
    Profile profile;
    append(profile, std::move(read));
    return profile;
}

Result<Profile> openProfile(const std::vector<Path>& paths, const Task& task)
{
    ProfileSearch search;
    Profile profile;
    for (const Path& path : paths) {
        KS_TRY(reached, text::reachThroughSoundArchive(path, task));
        const bool isFolder = os::isFolder(path);
        KS_TRY(found, isFolder ? search.addFolder(text::filesBelow(reached.path, task)) : search.addFile(path, task));
        std::ranges::move(reached.problems, std::back_inserter(profile.problems));
        if (!found && isFolder) {
            return badInput(
                Text::tr("this folder holds no profile of msprof's or torch_npu's, no oneDNN log and no capture"),
                {path});
        }
        if (!found) {
            KS_TRY(stream, text::TextStream::open(path));
            KS_TRY(piped, readProfile(stream, task));
            append(profile, std::move(piped));
        }
    }
    KS_TRY(read, readProfile(search.result(), task));
    append(profile, std::move(read));
    return profile;
}

Text howToRecordLevelOne()
{
    return Text::tr("Profile with msprof --task-time=l1, or in torch_npu with profiler_level=ProfilerLevel.Level1.");
}

} // namespace ks::profiles
