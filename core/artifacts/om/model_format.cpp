#include "core/artifacts/om/model_format.h"

#include "core/artifacts/om/model_diff.h"
#include "core/artifacts/om/model_json.h"
#include "core/artifacts/om/model_report.h"
#include "core/artifacts/store/store_items.h"

namespace ks::artifacts {
namespace {

void collectEntries(const om::Model& model, std::vector<descriptor::Entry>& entries)
{
    const auto call = om::singleOpOf(model);
    for (const om::Operator& each : model.operators) {
        if (each.hasTbeKernel) {
            entries.push_back({om::descriptorOf(*each.op), std::string(each.op->name), {model.slice.path}});
            if (call && call->opType == each.op->type) {
                entries.back().descriptor.attributes = call->attributes;
                entries.back().descriptor.unrecorded.attributes = false;
            }
        }
    }
    for (const om::Model& nested : model.nested) {
        collectEntries(nested, entries);
    }
}

void collectPayloads(const om::Model& model, std::vector<PayloadRef>& payloads)
{
    addItemPayloads(payloads, model.libraries, model.slice);
    addItemPayloads(payloads, model.kernels, model.slice);
    addItemPayloads(payloads, model.embeddedKernels, model.slice);
    for (const om::Model& nested : model.nested) {
        collectPayloads(nested, payloads);
    }
}

void addModelMetadata(const om::Model& model, std::vector<text::OutlineNode>& nodes)
{
    for (const auto& definition : model.definitions) {
        text::OutlineNode& node = nodes.emplace_back(text::OutlineNode{std::string(definition->name)});
        for (const om::Attribute& attribute : definition->attributes) {
            node.children.push_back({std::string(attribute.name), om::attributeText(attribute.value)});
        }
    }
    for (const om::Model& nested : model.nested) {
        text::OutlineNode node{nested.name};
        addModelMetadata(nested, node.children);
        nodes.push_back(std::move(node));
    }
}

void addHeaderFields(FieldCollector& fields, const om::Header& header, std::uint64_t start)
{
    using enum ByteField::Role;
    fields.at(start).next(4, Magic, Text::tr("model magic")).next(4, Length, Text::tr("header size"));
    fields.next(4, Scalar, Text::tr("format version")).next(64, Body, Text::tr("checksum"));
    fields.next(4, Length, Text::tr("32-bit length"));
    fields.at(start + om::modelTypeAt).next(1, Scalar, Text::tr("model type"));
    fields.at(start + om::modelNameAt).next(32, Name, Text::tr("model name"));
    fields.at(start + 152).next(4, Scalar, Text::tr("IR version"));
    if (header.isSecondVersion()) {
        fields.next(4, Length, Text::tr("model count"));
    }
    fields.next(20, Name, Text::tr("platform version")).next(1, Scalar, Text::tr("platform type"));
    if (header.isSecondVersion()) {
        fields.at(start + om::length64At)
            .next(8, Length, Text::tr("64-bit length"))
            .next(1, Scalar, Text::tr("host check"));
        fields.next(1, Scalar, Text::tr("dynamic shapes"));
    }
}

void addTableFields(FieldCollector& fields, ByteRange table, std::uint64_t word)
{
    using enum ByteField::Role;
    fields.at(table.offset).next(word, Length, Text::tr("partition count"));
    while (fields.position() < std::min(table.end(), fields.window().end())) {
        fields.next(word, Scalar, Text::tr("partition type")).next(word, Length, Text::tr("partition offset"));
        fields.next(word, Length, Text::tr("partition size"));
    }
}

void addModelFields(FieldCollector& fields, const om::Model& model)
{
    addHeaderFields(fields, model.container.header, model.slice.range.offset);
    for (const ByteRange& table : model.container.tables) {
        addTableFields(fields, table, static_cast<std::uint64_t>(model.container.header.tableBits) / 8);
    }
    for (const om::Partition& partition : model.container.partitions) {
        fields.at(partition.range.offset)
            .next(partition.range.size, ByteField::Role::Body,
                Text::tr("partition %1 %2", static_cast<std::uint32_t>(partition.type),
                    om::partitionName(partition.type, model.container.header.type)));
    }
    addItemFields(fields, model.libraries, StoreKind::Libraries);
    addItemFields(fields, model.kernels, StoreKind::Kernels);
    for (const om::Model& nested : model.nested) {
        addModelFields(fields, nested);
    }
}

class ModelContent final : public ContentOf<om::Model> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data().slice.path; }
    std::uint64_t size() const override { return data().slice.range.size; }
    const os::FileSlice* bytes() const override { return &data().slice; }
    present::Cell summary() const override { return modelHeadline(data()); }
    present::Facts facts() const override { return modelFacts(data()); }
    present::Report report() const override { return modelReport(sharedData()); }
    void addJson(text::JsonOut& json) const override { addModelJson(json, data()); }
    bool holdsGraph() const override { return true; }
    std::optional<descriptor::Descriptor> singleOpCall() const override { return om::singleOpOf(data()); }

    std::vector<PayloadRef> payloads() const override
    {
        std::vector<PayloadRef> found;
        collectPayloads(data(), found);
        return found;
    }

    std::vector<descriptor::Entry> entries() const override
    {
        std::vector<descriptor::Entry> found;
        collectEntries(data(), found);
        return found;
    }

    Result<std::vector<DiffItem>> diffItems(const std::string& /*name*/, const Task& task) const override
    {
        // Against another model, the diff calls pairModels itself.
        KS_TRY(paired, pairModels(data(), data(), task));
        return std::move(paired.items[1]);
    }

    std::vector<text::OutlineNode> metadata() const override
    {
        std::vector<text::OutlineNode> nodes;
        addModelMetadata(data(), nodes);
        return nodes;
    }

    std::vector<ByteField> fieldsIn(ByteRange window) const override
    {
        FieldCollector fields(window);
        addModelFields(fields, data());
        return fields.take();
    }
};

class ModelFormat final : public ArtifactFormat {
public:
    std::string_view name() const override { return "om"; }
    Text title() const override { return Text::tr("Model"); }
    bool recognises(const FileHead& head) const override { return om::isModelHead(head.bytes, head.fileSize); }

    Result<Artifact> read(const os::File& file, bool hash, const Task& task) const override
    {
        Artifact artifact{.format = this};
        KS_TRY(model, om::readModel(file, hash, task, artifact.problems));
        artifact.content = std::make_shared<ModelContent>(std::move(model));
        return artifact;
    }
};

} // namespace

const ArtifactFormat& modelFormat()
{
    static const ModelFormat format;
    return format;
}

} // namespace ks::artifacts
