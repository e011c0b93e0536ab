#include "core/kernels/capture/journal_reader.h"

#include "core/kernels/capture/refusal_reason.h"
#include "core/kernels/capture/source_layout.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/runtime/protocol/named_options.h"

namespace ks::kernels {
namespace {

constexpr std::uint64_t maxRecordBytes = 1024 * os::mebibyte;

bool isSound(const runtime::InputsSaved& inputs)
{
    return std::ranges::all_of(inputs.arguments, [&](const runtime::SavedArgument& argument) {
        const auto* use = std::get_if<runtime::MemoryUse>(&argument.value);
        return !use || use->memory < inputs.memories.size();
    });
}

} // namespace

// A journal is a run of frames, each a length and a record. The layer reserves the file in zeroed blocks, so a length
// of 0 marks the end. The file is read in pieces, and `pending` holds the start of a frame that is not whole yet.
Result<> JournalReader::read(const Path& path, const Task& task)
{
    m_process = {.firstBuild = m_capture.builds.size(), .firstLaunch = m_capture.launches.size()};
    std::string pending;
    std::uint64_t offset = 0;
    bool ended = false;
    const auto takePiece = [&](std::string_view piece) -> Result<> {
        if (!ended) {
            pending += piece;
        }
        std::string_view rest = pending;
        while (!ended && rest.size() >= runtime::frameHeadSize) {
            const auto size = numberAt<std::uint64_t>(rest, 0);
            ended = size == 0;
            if (size > maxRecordBytes) {
                return badInput(Text::tr("is damaged from here on"), {path, offset});
            }
            if (ended || size > rest.size() - runtime::frameHeadSize) {
                break;
            }
            KS_CHECK(take(rest.substr(runtime::frameHeadSize, size)).map_error([&](Error error) {
                error.location = {path, offset};
                return error;
            }));
            offset += runtime::frameHeadSize + size;
            rest.remove_prefix(runtime::frameHeadSize + size);
        }
        pending.erase(0, pending.size() - rest.size());
        task.report({Text::tr("Reading the capture"), m_capture.launches.size()});
        return {};
    };
    Result<> done = os::File::open(path).and_then(
        [&](const os::File& file) { return file.stream({0, file.size()}, task, takePiece); });
    if (!done && done.error().kind != ErrorKind::Input) {
        return done;
    }
    if (!done) {
        m_capture.problems.push_back(asProblem(done.error()));
    } else if (!ended && pending.find_first_not_of('\0') != std::string::npos) {
        m_capture.problems.push_back({Severity::Error, Text::tr("is cut here"), {path, offset}});
    }
    endProcess();
    return {};
}

Result<> JournalReader::take(std::string_view body)
{
    // Every version starts with ProcessStarted's tag and its version.
    if (const auto version = numberAt<std::uint32_t>(body, 1);
        !m_process.started && body.front() == 0 && version > runtime::journalVersion) {
        return fail(ErrorKind::Limit,
            Text::tr("is a journal of version %1, from a newer Kernelscope; this one reads up to %2", version,
                runtime::journalVersion));
    }
    if (std::max({m_capture.launches.size(), m_capture.transfers.size(), m_capture.waits.size()}) > maxCapturedLaunches
        || m_capture.processes.size() > UINT16_MAX) {
        return fail(ErrorKind::Limit,
            Text::tr("a capture is limited to %1 launches and %2 processes", maxCapturedLaunches, UINT16_MAX));
    }
    auto record = runtime::Decoder(body).message<runtime::JournalRecord>();
    // ProcessStarted must be the first record, and may come only once.
    if (!record || m_process.started == std::holds_alternative<runtime::ProcessStarted>(*record)
        || !std::visit([this](auto& each) { return add(each); }, *record)) {
        return badInput(Text::tr("is damaged from here on"));
    }
    return {};
}

bool JournalReader::add(runtime::ProcessStarted& record)
{
    m_process.started = true;
    m_capture.processes.push_back(std::move(record));
    return true;
}

bool JournalReader::add(runtime::ProgramBuilt& record)
{
    std::string digest = digestOf(record);
    const std::size_t program =
        m_programs.try_emplace(digest + runtime::canonicalOptions(optionsOf(record)), m_programs.size() + 1)
            .first->second;
    m_capture.builds.push_back({.record = std::move(record),
        .process = m_capture.processes.size() - 1,
        .digest = std::move(digest),
        .program = program});
    return true;
}

bool JournalReader::add(runtime::LaunchShape& record)
{
    if (record.build && *record.build >= m_capture.builds.size() - m_process.firstBuild) {
        return false;
    }
    const auto build = record.build ? std::optional(m_process.firstBuild + *record.build) : std::nullopt;
    const auto [kind, isNew] =
        m_kinds.try_emplace({build ? m_capture.builds[*build].program : 0, record.kernel, record.global, record.local},
            m_capture.kinds.size());
    if (isNew) {
        m_capture.kinds.push_back(
            {.build = build, .kernel = record.kernel, .global = record.global, .local = record.local});
    }
    m_process.shapes.push_back({std::move(record), kind->second});
    return true;
}

bool JournalReader::add(const runtime::LaunchBegun& record)
{
    if (record.shape >= m_process.shapes.size()) {
        return false;
    }
    m_process.shapeOfLaunch.push_back(static_cast<std::uint32_t>(record.shape));
    m_capture.launches.push_back({.startNs = record.timeNs,
        .kind = m_process.shapes[record.shape].kind,
        .process = static_cast<std::uint16_t>(m_capture.processes.size() - 1)});
    return true;
}

CapturedLaunch* JournalReader::launchAt(std::uint64_t position)
{
    return position < m_process.shapeOfLaunch.size() ? &m_capture.launches[m_process.firstLaunch + position] : nullptr;
}

bool JournalReader::add(const runtime::LaunchEnded& record)
{
    using enum CapturedLaunch::State;
    CapturedLaunch* launch = launchAt(record.launch);
    if (launch) {
        launch->state = std::array{Timed, Untimed, Refused}.at(static_cast<std::size_t>(record.outcome));
        launch->startNs += record.waitedNs;
        launch->durationNs = record.durationNs;
        // Later versions count them in LaunchRefused.
        if (launch->state == Refused && m_capture.processes.back().version == 1) {
            ++m_capture.refusedLaunches;
        }
    }
    return launch != nullptr;
}

bool JournalReader::add(runtime::InputsSaved& record)
{
    if (!launchAt(record.launch) || !isSound(record)) {
        return false;
    }
    const std::uint64_t launch = record.launch;
    const runtime::LaunchShape& shape = m_process.shapes[m_process.shapeOfLaunch[launch]].written;
    if (!shape.build) {
        return false;
    }
    const std::size_t build = m_process.firstBuild + *shape.build;
    if (const auto obstacle = obstacleIn(m_capture.builds[build].record)) {
        m_process.notSaved.push_back({launch, runtime::LaunchNotSaved::Reason::Unreplayable, *obstacle});
        return true;
    }
    const Path file = m_capture.folder / launchesFolder
        / (runtime::paddedNumber(record.number) + "-" + os::safeFileName(shape.kernel) + ".json");
    m_process.saved[launch] = {.inputs = std::move(record), .shape = shape, .build = build, .file = file};
    return true;
}

bool JournalReader::add(const runtime::OutputsSaved& record)
{
    if (const auto saved = m_process.saved.find(record.launch); saved != m_process.saved.end()) {
        saved->second.hasOutputs = true;
    }
    return true;
}

bool JournalReader::add(runtime::LaunchNotSaved& record)
{
    if (!launchAt(record.launch)) {
        return false;
    }
    m_process.notSaved.push_back(std::move(record));
    return true;
}

bool JournalReader::add(runtime::LayerWarning& record)
{
    if (m_warnings.insert(record.file + record.message.english()).second) {
        m_capture.problems.push_back({Severity::Warning, std::move(record.message), {std::move(record.file)}});
    }
    return true;
}

bool JournalReader::add(const runtime::LaunchRefused& record)
{
    const runtime::LaunchShape& shape = record.shape;
    if (shape.build && *shape.build >= m_capture.builds.size() - m_process.firstBuild) {
        return false;
    }
    const auto [position, isNew] =
        m_refused.try_emplace({shape.kernel, shape.global, shape.local, record.status}, m_capture.refused.size());
    if (isNew) {
        RefusedLaunches refused{
            .kernel = shape.kernel, .global = shape.global, .local = shape.local, .status = record.status};
        std::string options;
        if (shape.build) {
            refused.build = m_process.firstBuild + *shape.build;
            options = optionsOf(m_capture.builds[*refused.build].record);
        }
        refused.reason = reasonOf(record, options);
        m_capture.refused.push_back(std::move(refused));
    }
    m_capture.refused[position->second].count += record.count;
    m_capture.refusedLaunches += record.count;
    return true;
}

bool JournalReader::add(const runtime::TransferEnded& record)
{
    m_capture.transfers.push_back({record, static_cast<std::uint16_t>(m_capture.processes.size() - 1)});
    return true;
}

bool JournalReader::add(const runtime::HostWaited& record)
{
    m_capture.waits.push_back({record, static_cast<std::uint16_t>(m_capture.processes.size() - 1)});
    return true;
}

/// Saved launches join the capture only at the journal's end, when it is known which ones the driver has refused.
void JournalReader::endProcess()
{
    const auto kindOf = [this](std::uint64_t position) {
        const CapturedLaunch& launch = *launchAt(position);
        return launch.state != CapturedLaunch::State::Refused ? &m_capture.kinds[launch.kind] : nullptr;
    };
    for (auto& [launch, saved] : m_process.saved) {
        if (LaunchKind* kind = kindOf(launch)) {
            if (kind->file.empty()) {
                kind->file = saved.file;
            }
            m_capture.saved.push_back(std::move(saved));
        }
    }
    for (runtime::LaunchNotSaved& record : m_process.notSaved) {
        if (LaunchKind* kind = kindOf(record.launch)) {
            kind->notSaved = std::move(record);
        }
    }
}

} // namespace ks::kernels
