#include "core/documents/document_kind.h"

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/triton/triton_pack.h"
#include "core/base/strings.h"
#include "core/caches/importers/recordings.h"
#include "core/kernels/capture/manifest.h"
#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/kernels/tuning/interchange/tuner_results.h"
#include "core/profiles/ascend/profile_files.h"
#include "core/profiles/faults/fault_lines.h"
#include "core/text/archive.h"
#include "core/text/decompressor.h"
#include "core/text/json_comments.h"
#include "core/text/json_events.h"
#include "core/text/text_codec.h"
#include "core/text/text_stream.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace ks::documents {
namespace {

/// The keys of the first record, and the value of its "kind". It needs only the start of a file, so a long trace
/// is told at once, and a damaged file reaches the reader that can say where the damage is.
class FirstRecord : public text::JsonEvents {
public:
    std::set<std::string> keys;
    std::string kind;

    bool start_object(std::size_t /*size*/) override { return ++m_depth <= text::maxJsonDepth; }
    bool end_object() override { return --m_depth > 0; }

    bool key(std::string& name) override
    {
        m_atKind = m_depth == 1 && name == "kind";
        if (m_depth == 1) {
            keys.insert(name);
        }
        return true;
    }

    bool string(std::string& text) override
    {
        if (m_atKind) {
            kind = text;
        }
        return true;
    }

private:
    int m_depth = 0;
    bool m_atKind = false;
};

std::optional<DocumentKind> kindOfJson(std::string_view head)
{
    FirstRecord record;
    text::Json::sax_parse(head, &record);
    const auto has = [&](const char* key) { return record.keys.contains(key); };
    if (has("kernelName") || has("binFileName")) {
        return DocumentKind::Artifact;
    }
    if (record.kind == "doctor") {
        return DocumentKind::Diagnosis;
    }
    if (record.kind == "capture") {
        return DocumentKind::Capture;
    }
    if (record.kind == "workspace") {
        return DocumentKind::Workspace;
    }
    if (record.kind == "profile") {
        return DocumentKind::Profile;
    }
    if (has("ConfigurationSpace") || has("KernelSpecification")) {
        return DocumentKind::TuningProblem;
    }
    if (record.kind == "tuning" || kernels::areKeysOfTunerResults(record.keys)
        || (has("results") && (has("schema_version") || contains(head, "\"invalidity\"")))) {
        return DocumentKind::Tuning;
    }
    if (has("entry") || has("request")) {
        return DocumentKind::DescriptorPairs;
    }
    if (caches::isRecordOfRecording(record.keys)) {
        return DocumentKind::Trace;
    }
    if (has("binList") || contains(head, "\"binaryList\"")) {
        return DocumentKind::PackageIndex;
    }
    if (has("cache_file_list")) {
        return DocumentKind::Folder;
    }
    if (has("kernel") || has("sequence") || (has("source") && has("version"))) {
        return DocumentKind::Launch;
    }
    return has("file") && trimmed(head).starts_with('[') ? std::optional(DocumentKind::StoreManifest) : std::nullopt;
}

/// A launch may have comments. The readers of the other two can then say where one stands.
std::optional<DocumentKind> kindOfCommentedJson(const std::string& head)
{
    const std::string bare = text::withoutComments(head);
    const auto kind = bare == head ? std::nullopt : kindOfJson(bare);
    const bool counts =
        kind == DocumentKind::Launch || kind == DocumentKind::TuningProblem || kind == DocumentKind::Tuning;
    return counts ? kind : std::nullopt;
}

} // namespace

Result<DocumentKind> reachDocument(const Path& path, const Task& task)
{
    KS_TRY(reached, text::reachThroughArchive(path, task));
    return documentKindOf(reached.path);
}

Result<DocumentKind> documentKindOf(const Path& path)
{
    if (os::isFolder(path)) {
        if (kernels::isCaptureFolder(path)) {
            return DocumentKind::Capture;
        }
        return profiles::isProfileFolder(path) ? DocumentKind::AscendProfile : DocumentKind::Folder;
    }
    KS_TRY(file, os::File::open(path));
    if (artifacts::recogniseFormat(file)) {
        return DocumentKind::Artifact;
    }
    KS_TRY(bytes, file.readHead({0, file.size()}, 4 * os::mebibyte));
    const std::string suffix = lowered(path.extension().utf8());
    if (artifacts::isElf(bytes) || artifacts::isTritonStageName(suffix)) {
        return DocumentKind::Payload;
    }
    const std::string head = text::decodeText(bytes);
    // A workspace may hold the lines of a log that the user has pasted.
    if (kindOfJson(head) == DocumentKind::Workspace) {
        return DocumentKind::Workspace;
    }
    if (profiles::ProfileSearch().addFile(path, {}) == true) {
        return DocumentKind::AscendProfile;
    }

    if (text::isCompressed(bytes)) {
        const auto stream = text::TextStream::open(path);
        return stream && kindOfJson(stream->head()) == DocumentKind::Tuning ? DocumentKind::Tuning
                                                                            : DocumentKind::Trace;
    }
    if (const auto kind = kindOfCommentedJson(head)) {
        return *kind;
    }
    if (caches::looksLikeRecording(head)) {
        return DocumentKind::Trace;
    }
    if (std::ranges::any_of(split(head, '\n'), profiles::isFaultLine)) {
        return DocumentKind::FaultText;
    }
    if (suffix == ".log") {
        return DocumentKind::Trace;
    }
    if (artifacts::startsLikeJson(file)) {
        if (const auto kind = kindOfJson(head)) {
            return *kind;
        }
        // A list of descriptors whose first line is cut still opens.
        const bool descriptors = suffix == ".jsonl" && contains(head, "\"op_type\"");
        return descriptors ? DocumentKind::Trace : DocumentKind::Artifact;
    }
    if (kernels::isKernelSource(path) || suffix == ".h" || suffix == ".clh"
        || !kernels::kernelsDefinedIn(head).empty()) {
        return DocumentKind::KernelSource;
    }
    if (kernels::armcl::looksLikeTunerTable(head)) {
        return DocumentKind::TunerTable;
    }
    if (suffix == ".json") {
        return DocumentKind::Artifact;
    }
    return badInput(artifacts::describeForeign(file).value_or(
                        Text::tr("this is not a kernel pack, a store, a model, a trace, a kernel source, a "
                                 "launch, a profile, tuning results or a workspace")),
        {path});
}

} // namespace ks::documents
