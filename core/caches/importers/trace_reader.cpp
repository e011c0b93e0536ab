#include "core/caches/importers/trace_reader.h"

#include "core/artifacts/inventory.h"
#include "core/base/strings.h"
#include "core/caches/importers/descriptor_lines.h"
#include "core/caches/importers/msprof_csv.h"
#include "core/caches/importers/recordings.h"
#include "core/caches/importers/singleop.h"
#include "core/caches/importers/wrapped_lines.h"
#include "core/descriptor/descriptor_json.h"
#include "core/runtime/protocol/journal.h"
#include "core/text/json_lines.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

/// Whether it starts as JSON does, and not as a log line such as "[INFO]" or "[0] loading" does.
bool startsAsJson(std::string_view head)
{
    const std::string_view start = trimmed(head);
    const std::string_view next = trimmed(start.substr(std::min<std::size_t>(1, start.size()))).substr(0, 1);
    return (start.starts_with('{') && next != "'") || (start.starts_with('[') && (next == "{" || next == "]"));
}

} // namespace

Result<> TraceReader::readAll(const std::vector<Path>& paths, const Task& task)
{
    for (const Path& path : paths) {
        KS_CHECK(readPath(path, task));
    }
    m_builder.finish();
    return {};
}

Result<> TraceReader::readPath(const Path& path, const Task& task)
{
    if (!os::isFolder(path)) {
        return m_as ? readArtifacts(path, m_as, task) : readFile(path, task);
    }
    if (os::stampOf(path / runtime::manifestFile) && os::isFolder(path / runtime::journalFolder)) {
        return readFile(path / runtime::buildTraceFile, task);
    }
    const auto recordings = recordingsIn(path, task);
    return recordings.empty() ? readArtifacts(path, {}, task) : readRecordings(recordings, task);
}

/// One file of many may have nothing in it, as the log of an idle process has.
Result<> TraceReader::readRecordings(const std::vector<Path>& files, const Task& task)
{
    const EventId before = m_builder.nextEvent();
    std::vector<Error> refusals;
    for (const Path& file : files) {
        auto read = readFile(file, task);
        if (!read && read.error().kind != ErrorKind::Input) {
            return read;
        }
        if (!read) {
            refusals.push_back(read.error());
        }
    }
    if (m_builder.nextEvent() == before && !refusals.empty()) {
        return Failure(refusals.front());
    }
    for (Error& refusal : refusals) {
        m_builder.trace().problems.push_back(
            {Severity::Warning, std::move(refusal.message), std::move(refusal.location)});
    }
    return {};
}

Result<> TraceReader::readFile(const Path& path, const Task& task)
{
    const auto file = os::File::open(path);
    if (file && artifacts::sniffBinary(*file)) {
        return readArtifacts(path, {}, task);
    }
    if (const auto foreign = file && file->size() > 0 ? artifacts::describeForeign(*file) : std::nullopt) {
        return badInput(*foreign, {path});
    }
    KS_TRY(stream, text::TextStream::open(path));
    m_builder.beginFile(stream.name());
    KS_CHECK(readText(stream, task));
    return m_builder.endFile(stream.damage());
}

Result<> TraceReader::readText(text::TextStream& stream, const Task& task)
{
    const std::string_view head = stream.head();
    if (OneDnnLog::occursIn(head) || CannLog::occursIn(head)) {
        return readLog(stream, task);
    }
    const bool hasDescriptors = head.find("\"op_type\"") != std::string_view::npos;
    if (startsAsJson(head)
        && (text::isOneDocument(head) || (!hasDescriptors && trimmed(head).find('\n') == std::string_view::npos))) {
        return readDocument(stream, task);
    }
    if (startsAsJson(head) || trimmed(head).empty() || hasDescriptors) {
        return readDescriptorLines(stream, m_builder, task);
    }
    return looksLikeMsprof(head) ? readMsprof(stream, m_builder, m_profiled, task) : readLog(stream, task);
}

/// A log's own lines may come after any amount of the program's, so both readers see every line.
Result<> TraceReader::readLog(text::TextStream& stream, const Task& task)
{
    m_oneDnn.beginFile(stream.head());
    m_cann.beginFile();
    const auto take = [&](const text::TextStream::Line& line) {
        return m_oneDnn.take(line).and_then([&] { return m_cann.take(line); });
    };
    if (const auto width = wrapWidthOf(stream.head())) {
        m_builder.note(Severity::Warning,
            Text::tr("a terminal wrapped these lines at %1 columns, and they are joined again. To be safe, send the "
                     "program's output straight to a file.",
                *width));
        KS_CHECK(forEachUnwrappedLine(stream, *width, task, take));
    } else {
        KS_CHECK(stream.forEachLine(task, take));
    }
    KS_CHECK(m_builder.eventCount() == 0 ? m_builder.endFile(stream.damage()) : Result<>());
    if (!m_oneDnn.sawAny() && !m_cann.sawAny()) {
        return badInput(Text::tr("this is not a oneDNN or CANN log, an msprof profile, a singleop file, a list of "
                                 "descriptors, a pack or a model"),
            {stream.name()});
    }
    const Result<> first = m_oneDnn.sawAny() ? m_oneDnn.endFile() : m_cann.endFile();
    return !first && m_cann.sawAny() ? m_cann.endFile() : first;
}

Result<> TraceReader::readDocument(text::TextStream& stream, const Task& task)
{
    KS_TRY(text, stream.whole(text::maxJsonBytes));
    KS_TRY(json, inFile(text::parseJson(text), stream.name()));
    if (artifacts::isPackJson(json) || text::member(json, "cache_file_list")) {
        if (stream.name() == standardInputName && !os::stampOf(stream.name())) {
            return badInput(
                Text::tr("this JSON is read with the files beside it, so name its file instead"), {stream.name()});
        }
        return readArtifacts(stream.name(), {}, task);
    }
    if (artifacts::isPackageIndex(json)) {
        artifacts::OpPackage package;
        artifacts::addIndex(package, json, stream.name());
        return addPackage(std::move(package));
    }
    return readRecords(json, text::elementLines(text));
}

Result<> TraceReader::readRecords(const text::Json& json, const std::vector<std::uint64_t>& lines)
{
    const text::JsonField root(json);
    const bool singleOps = looksLikeSingleOps(json);
    std::size_t index = 0;
    for (const text::JsonField& record : root.isList() ? *root.list() : std::vector{root}) {
        const std::uint64_t line = root.isList() && index < lines.size() ? lines[index++] : 1;
        std::vector<Text> warnings;
        auto entry = singleOps ? readSingleOp(record, warnings)
                               : descriptor::entryFromJson(record).map(
                                     [](descriptor::Entry&& read) { return std::optional(std::move(read)); });
        if (!entry && singleOps) {
            return badInput(
                Text::tr("atc would refuse this file: %1", entry.error().message), m_builder.locationAt(line));
        }
        for (Text& warning : warnings) {
            m_builder.note(Severity::Warning, std::move(warning), line);
        }
        if (!entry) {
            m_builder.broken(entry.error(), line);
        } else if (*entry) {
            (*entry)->source.line = line;
            KS_CHECK(addDescriptorRecord(record.json(), **entry, m_builder));
        }
    }
    return {};
}

Result<> TraceReader::readArtifacts(const Path& path, std::optional<artifacts::ArtifactKind> as, const Task& task)
{
    KS_TRY(inventory, artifacts::takeInventory(path, {.as = as}, task));
    const EventId before = m_builder.nextEvent();
    for (const artifacts::ArtifactPtr& artifact : inventory.artifacts) {
        KS_CHECK(addArtifact(*artifact, inventory.isFolder));
    }
    const bool foundNothing = m_builder.nextEvent() == before;
    Problems errors = inventory.allProblems();
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (foundNothing && !errors.empty() && !inventory.isFolder) {
        return badInput(errors.front().message, errors.front().location);
    }
    std::ranges::move(errors, std::back_inserter(m_builder.trace().problems));
    return foundNothing && inventory.isFolder
        ? addPackage(artifacts::readOpPackage(path, task).value_or(artifacts::OpPackage()))
        : Result<>();
}

Result<> TraceReader::addArtifact(const artifacts::Artifact& artifact, bool isInFolder)
{
    const auto* model = artifact.as<artifacts::om::Model>();
    if (!model) {
        return addEntries(artifacts::entriesOf(artifact), Source::CompiledFiles, Event::Recorded::Compiled);
    }
    // In a folder of single-operator models, ACL matches each by the call that it was compiled for.
    if (const auto call = isInFolder ? artifacts::om::singleOpOf(*model) : std::nullopt) {
        return addEntries({{*call, artifact.path().stem().utf8(), {artifact.path()}}}, Source::CompiledFiles,
            Event::Recorded::Compiled);
    }
    return addEntries(artifacts::entriesOf(artifact), Source::Model, Event::Recorded::Hit);
}

Result<> TraceReader::addPackage(artifacts::OpPackage package)
{
    // Several rows may name one binary, so a row is no compile.
    KS_CHECK(addEntries(artifacts::entriesOf(package), Source::CompiledFiles, Event::Recorded::Nothing));
    m_packages.push_back(std::move(package));
    return {};
}

Result<> TraceReader::addEntries(const std::vector<descriptor::Entry>& entries, Source source, Event::Recorded recorded)
{
    for (const descriptor::Entry& entry : entries) {
        m_builder.beginFile(entry.source.path.utf8());
        const Event event{.descriptor = m_builder.intern(entry.descriptor),
            .name = m_builder.nameId(entry.name),
            .cache = m_builder.sharedCache(source),
            .recorded = recorded};
        KS_CHECK(m_builder.add(event, entry.source.line));
    }
    return {};
}

} // namespace ks::caches
