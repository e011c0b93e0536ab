#include "core/caches/importers/json_importer.h"

#include "core/artifacts/pack/pack.h"
#include "core/base/strings.h"
#include "core/caches/importers/compiled_files.h"
#include "core/caches/importers/descriptor_importer.h"
#include "core/caches/importers/singleop/singleop.h"
#include "core/descriptor/descriptor_json.h"
#include "core/text/json_lines.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

/// atc refuses a whole file for one bad element, and so does this.
Result<> addSingleOp(const text::JsonField& record, std::uint64_t line, TraceBuilder& builder)
{
    std::vector<Text> warnings;
    auto entry = readSingleOp(record, warnings);
    if (!entry) {
        return badInput(Text::tr("atc would refuse this file: %1", entry.error().message), builder.locationAt(line));
    }
    for (Text& warning : warnings) {
        builder.note(Severity::Warning, std::move(warning), line);
    }
    if (!*entry) {
        return {};
    }
    (*entry)->source.line = line;
    return addDescriptorRecord(record.json(), **entry, builder);
}

Result<> addListedDescriptor(const text::JsonField& record, std::uint64_t line, TraceBuilder& builder)
{
    auto entry = descriptor::entryFromJson(record);
    if (!entry) {
        builder.broken(entry.error(), line);
        return {};
    }
    entry->source.line = line;
    return addDescriptorRecord(record.json(), *entry, builder);
}

Result<> addJsonRecords(const text::Json& json, const std::vector<std::uint64_t>& lines, TraceBuilder& builder)
{
    const text::JsonField root(json);
    if (!root.isList()) {
        return addListedDescriptor(root, 1, builder);
    }
    const auto add = looksLikeSingleOps(json) ? addSingleOp : addListedDescriptor;
    KS_TRY(records, root.list());
    for (std::size_t index = 0; index < records.size(); ++index) {
        KS_CHECK(add(records[index], index < lines.size() ? lines[index] : 1, builder));
    }
    return {};
}

class JsonImporter : public Importer {
public:
    Text name() const override { return Text::tr("a singleop file"); }
    const CacheType& cache() const override { return plainCache(); }

    Recognition recognise(std::string_view head) const override
    {
        if (!startsAsJson(head)) {
            return Recognition::No;
        }
        const bool isOneLine = !mentionsDescriptors(head) && trimmed(head).find('\n') == std::string_view::npos;
        return isOneLine || text::isOneDocument(head) ? Recognition::Possibly : Recognition::No;
    }

    bool recognisesRecord(const std::set<std::string>& keys) const override
    {
        return keys.contains("op") || keys.contains("input_desc") || keys.contains("compile_flag");
    }

    Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const override
    {
        KS_TRY(whole, stream.whole(text::maxJsonBytes));
        KS_TRY(json, inFile(text::parseJson(whole), stream.name()));
        if (artifacts::isPackJson(json) || text::member(json, "cache_file_list")) {
            if (stream.name() == standardInputName && !os::stampOf(stream.name())) {
                return badInput(
                    Text::tr("this JSON is read with the files beside it, so name its file instead"), {stream.name()});
            }
            return addCompiledFiles(stream.name(), nullptr, builder, task);
        }
        if (artifacts::isPackageIndex(json)) {
            artifacts::OpPackage package;
            artifacts::addIndex(package, json, stream.name());
            return addPackage(std::move(package), builder);
        }
        return addJsonRecords(json, text::elementLines(whole), builder);
    }
};

} // namespace

const Importer& jsonImporter()
{
    static const JsonImporter importer;
    return importer;
}

bool startsAsJson(std::string_view head)
{
    const std::string_view start = trimmed(head);
    const std::string_view next = trimmed(start.substr(std::min<std::size_t>(1, start.size()))).substr(0, 1);
    return (start.starts_with('{') && next != "'") || (start.starts_with('[') && (next == "{" || next == "]"));
}

} // namespace ks::caches
