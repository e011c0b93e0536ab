#include "core/artifacts/om/model_report.h"

#include "core/artifacts/payload/payload_ref.h"
#include "core/artifacts/store/store_report.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

namespace ks::artifacts {
namespace {

using ModelPtr = std::shared_ptr<const om::Model>;

struct Totals {
    std::uint64_t operators = 0;
    std::uint64_t kernels = 0;
    std::uint64_t libraries = 0;
    std::uint64_t weightBytes = 0;
    std::map<om::KernelDigest, std::uint64_t> digests;
    std::string chip;
};

void addUp(const om::Model& model, Totals& totals)
{
    totals.operators += model.operators.size();
    totals.kernels += model.kernels.size() + model.embeddedKernels.size();
    totals.libraries += model.libraries.size();
    if (totals.chip.empty()) {
        totals.chip = model.target.chip();
    }
    for (const om::KernelUse& use : model.kernelUses) {
        ++totals.digests[use.digest];
    }
    for (const om::Partition& partition : model.container.partitions) {
        if (partition.type == om::PartitionType::Weights) {
            totals.weightBytes += partition.range.size;
        }
    }
    for (const om::Model& nested : model.nested) {
        addUp(nested, totals);
    }
}

present::Cell digestCell(om::KernelDigest digest)
{
    switch (digest) {
    case om::KernelDigest::Ok: return {Text::tr("verified"), Severity::Success};
    case om::KernelDigest::Mismatch: return {Text::tr("digest mismatch"), Severity::Error};
    case om::KernelDigest::None: return {Text::tr("no digest"), Severity::Note};
    case om::KernelDigest::Unchecked: break;
    }
    return {Text::tr("not hashed"), Severity::Note};
}

std::string kernelNames(const om::Model& model, const om::Operator& each)
{
    return joined(each.kernels, ", ", [&](std::size_t index) { return model.kernels[index].name; });
}

void linkOperator(const om::Model& model, const om::Operator& each, present::RowLinks& links)
{
    links.add(om::descriptorOf(*each.op));
    if (!each.kernels.empty()) {
        const StoreItem& kernel = model.kernels[each.kernels.front()];
        links.add(PayloadRef{PayloadRole::Kernel, kernel, model.slice.at(kernel.payload)});
    }
}

present::Facts operatorFacts(const om::Model& model, const om::Operator& each)
{
    const om::Op& op = *each.op;
    present::Facts facts{{Text::tr("Operator"), op.name}, {Text::tr("Type"), op.type}, {Text::tr("Graph"), each.graph}};
    present::addIfKnown(facts, Text::tr("Kernel"), kernelNames(model, each));
    for (std::size_t index = 0; index < op.inputs.size(); ++index) {
        const tensor::TensorDesc tensor = om::describe(op.inputs[index]);
        facts.push_back({Text::tr("Input %1", index),
            om::isPlaceholder(tensor) ? present::Cell(Text::tr("not connected"), Severity::Note)
                                      : present::Cell(descriptor::shorthand(tensor))});
    }
    for (std::size_t index = 0; index < op.outputs.size(); ++index) {
        facts.push_back({Text::tr("Output %1", index), descriptor::shorthand(om::describe(op.outputs[index]))});
    }
    present::addIfKnown(facts, Text::tr("Inputs from"), joined(op.producers, ", "));
    present::addIfKnown(facts, Text::tr("Workspace bytes"), joined(op.workspaces, ", "));
    for (const om::Attribute& attribute : op.attributes) {
        facts.push_back({Text::of(attribute.name), om::attributeText(attribute.value)});
    }
    return facts;
}

// The rows keep the model alive, so the functions below may refer to it.

present::Table operatorTable(const ModelPtr& shared)
{
    const om::Model& model = *shared;
    present::TableOf<om::Operator> table(
        "operators", Text::tr("Operators"), present::partOfShared(shared, model.operators));
    table.position()
        .words(Text::tr("Name"), [](const om::Operator& each) { return each.op->name; })
        .words(Text::tr("Type"), [](const om::Operator& each) { return each.op->type; });
    if (model.definitions.size() > 1) {
        table.number(Text::tr("Model"), &om::Operator::table);
    }
    return table
        .code(Text::tr("Inputs"),
            [](const om::Operator& each) { return descriptor::shorthand(om::descriptorOf(*each.op).tensors); })
        .code(Text::tr("Outputs"),
            [](const om::Operator& each) { return descriptor::shorthand(om::descriptorOf(*each.op).outputs); })
        .words(Text::tr("Kernel"), [&model](const om::Operator& each) { return kernelNames(model, each); })
        .links([&model](const om::Operator& each, present::RowLinks& links) { linkOperator(model, each, links); })
        .details([&model](const om::Operator& each) { return operatorFacts(model, each); })
        .build(Text::tr("There are no operators."));
}

present::Table kernelTable(const ModelPtr& model)
{
    present::Table table = itemTable(StoreKind::Kernels, present::partOfShared(model, model->kernels), model->slice);
    table.columns.insert(table.columns.begin() + 2,
        {{Text::tr("Integrity"), present::ColumnStyle::Words,
             [model](std::size_t row) { return digestCell(model->kernelUses[row].digest); }},
            {Text::tr("Operators"), present::ColumnStyle::Numeric,
                [model](std::size_t row) { return present::Cell(model->kernelUses[row].operators); }}});
    return table;
}

present::Table libraryTable(const ModelPtr& model)
{
    present::Table table =
        itemTable(StoreKind::Libraries, present::partOfShared(model, model->libraries), model->slice);
    present::Column& machine = *std::ranges::find(table.columns, Text::tr("Machine"), &present::Column::title);
    machine.cell = [model, plain = machine.cell](std::size_t row) {
        return om::isForWrongHost(model->libraries[row], model->target)
            ? present::Cell(
                  Text::tr("%1, but the host is %2", plain(row).text, model->target.hostCpu), Severity::Warning)
            : plain(row);
    };
    return table;
}

present::Table launchTable(const ModelPtr& shared)
{
    const om::Model& model = *shared;
    const auto opOf = [&model](
                          const om::Launch& launch) { return launch.op ? model.operators[*launch.op].op : nullptr; };
    return present::TableOf<om::Launch>(
        "launches", Text::tr("Launch order"), present::partOfShared(shared, model.launches))
        .position()
        .words(Text::tr("Operator"),
            [=](const om::Launch& launch) {
                return opOf(launch) ? present::Cell(opOf(launch)->name)
                                    : present::Cell(Text::tr("task of type %1", launch.task.type), Severity::Note);
            })
        .words(Text::tr("Type"), [=](const om::Launch& launch) { return opOf(launch) ? opOf(launch)->type : ""; })
        .number(Text::tr("Stream"), [](const om::Launch& launch) { return launch.task.stream; })
        .number(Text::tr("Blocks"),
            [](const om::Launch& launch) { return launch.op ? present::Cell(launch.task.blocks) : present::Cell(); })
        .words(Text::tr("Kernel"), [](const om::Launch& launch) { return launch.task.kernel; })
        .links([&model](const om::Launch& launch, present::RowLinks& links) {
            if (launch.op) {
                linkOperator(model, model.operators[*launch.op], links);
            }
        })
        .build();
}

present::Table partitionTable(const ModelPtr& model)
{
    return present::TableOf<om::Partition>(
        "partitions", Text::tr("Partitions"), present::partOfShared(model, model->container.partitions))
        .number(Text::tr("Model"), &om::Partition::table)
        .number(Text::tr("Type"), [](const om::Partition& each) { return static_cast<std::uint32_t>(each.type); })
        .words(Text::tr("Name"),
            [type = model->container.header.type](const om::Partition& each) {
                const std::string_view name = om::partitionName(each.type, type);
                const Text known = name.empty() ? Text::tr("unknown") : Text::of(name);
                return each.cut ? present::Cell(Text::tr("%1, cut short", known), Severity::Error)
                                : present::Cell(known);
            })
        .number(Text::tr("Offset"), [](const om::Partition& each) { return present::offsetCell(each.range.offset); })
        .number(Text::tr("Size"), [](const om::Partition& each) { return present::bytesCell(each.range.size); })
        .links([](const om::Partition& each, present::RowLinks& links) { links.bytes = each.range; })
        .build();
}

void addTables(const ModelPtr& model, const std::string& number, std::vector<present::Table>& tables)
{
    present::Table embedded =
        itemTable(StoreKind::Kernels, present::partOfShared(model, model->embeddedKernels), model->slice);
    embedded.name = "embedded";
    embedded.title = Text::tr("Embedded kernels");
    for (present::Table table : {operatorTable(model), kernelTable(model), embedded, libraryTable(model),
             launchTable(model), partitionTable(model)}) {
        if (!number.empty()) {
            table.name += number;
            table.title = Text::tr("%1 of model %2", table.title, number.substr(1));
        }
        if (table.rows > 0) {
            tables.push_back(std::move(table));
        }
    }
    for (std::size_t index = 0; index < model->nested.size(); ++index) {
        addTables(present::partOfShared(model, model->nested[index]), number + "." + std::to_string(index + 1), tables);
    }
}

} // namespace

Text modelHeadline(const om::Model& model)
{
    Totals totals;
    addUp(model, totals);
    std::vector<Text> parts{Text::plural("%n operators", "%n operator", totals.operators),
        Text::plural("%n kernels", "%n kernel", totals.kernels)};
    if (totals.libraries > 0) {
        parts.push_back(Text::plural("%n libraries", "%n library", totals.libraries));
    }
    return totals.chip.empty() ? Text::tr("Model of %1", present::phrases(parts))
                               : Text::tr("Model for %1: %2", totals.chip, present::phrases(parts));
}

present::Facts modelFacts(const om::Model& model)
{
    Totals totals;
    addUp(model, totals);
    const om::Target& target = model.target;
    const om::Header& header = model.container.header;
    present::Facts facts{{Text::tr("Chip"),
        totals.chip.empty() ? present::Cell(Text::tr("not recorded"), Severity::Note) : present::Cell(totals.chip)}};
    present::addIfKnown(facts, Text::tr("ATC version"), target.atcVersion);
    present::addIfKnown(facts, Text::tr("Operator package"), target.oppVersion);
    present::addIfKnown(facts, Text::tr("Compiler version"), target.compilerVersion);
    present::addIfKnown(facts, Text::tr("Host"), trimmed(target.hostOs + " " + target.hostCpu));
    present::addIfKnown(facts, Text::tr("Framework"), target.framework);
    present::addIfKnown(facts, Text::tr("Name"), model.name);
    facts.push_back({Text::tr("Size"),
        Text::tr("%1, of which weights %2", present::bytesText(model.slice.range.size),
            present::bytesText(totals.weightBytes))});
    std::vector<Text> digests;
    digests.reserve(totals.digests.size());
    for (const auto& [digest, count] : totals.digests) {
        digests.push_back(Text::tr("%1: %2", digestCell(digest).text, present::countText(count)));
    }
    if (!digests.empty()) {
        facts.push_back({Text::tr("Kernel integrity"),
            {present::phrases(digests), digestCell(totals.digests.rbegin()->first).severity}});
    }
    std::vector<Text> layout{
        Text::tr("version %1", header.isSecondVersion() ? 2 : 1), Text::tr("%1-bit tables", header.tableBits)};
    if (model.container.tables.size() > 1) {
        layout.push_back(Text::tr("%1 models", model.container.tables.size()));
    }
    if (header.dynamic) {
        layout.push_back(Text::tr("dynamic shapes"));
    }
    facts.push_back({Text::tr("Format"), present::phrases(layout)});
    for (std::size_t index = 0; index < model.nested.size(); ++index) {
        facts.push_back({Text::tr("Nested model %1", index + 1),
            Text::tr("%1 (%2)", model.nested[index].name, modelHeadline(model.nested[index]))});
    }
    return facts;
}

present::Report modelReport(const std::shared_ptr<const om::Model>& model)
{
    present::Report report{modelHeadline(*model), Severity::None, modelFacts(*model)};
    addTables(model, "", report.tables);
    return report;
}

} // namespace ks::artifacts
