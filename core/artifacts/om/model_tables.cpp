#include "core/artifacts/om/model_tables.h"

#include "core/artifacts/om/summary.h"
#include "core/artifacts/payload/payload_ref.h"
#include "core/artifacts/store/store_report.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <set>

namespace ks::artifacts {
namespace {

using ModelPtr = std::shared_ptr<const om::Model>;

std::string kernelNames(const om::Model& model, const om::Operator& each)
{
    return joined(each.kernels, ", ", [&](std::size_t index) { return model.kernels[index].name; });
}

void linkOperator(const om::Model& model, const om::Operator& each, present::RowLinks& links)
{
    links.add(om::descriptorOf(*each.op));
    if (!each.kernels.empty()) {
        const StoreItem& kernel = model.kernels[each.kernels.front()];
        links.add(PayloadRef{kernel, model.slice.at(kernel.payload)});
    }
}

std::string fusedText(const om::Op& op)
{
    // A dictionary can give one long name any number of times.
    constexpr std::size_t mostNames = 100;
    const std::vector<std::string_view> names = om::fusedNamesOf(op);
    return joined(std::span(names).first(std::min(names.size(), mostNames)), " + ", [](std::string_view name) {
        return abridged(name, 500);
    }) + (names.size() > mostNames ? " + …" : "");
}

present::Facts operatorFacts(const om::Model& model, const om::Operator& each)
{
    const om::Op& op = *each.op;
    present::Facts facts{{Text::tr("Operator"), op.name}, {Text::tr("Type"), op.type}, {Text::tr("Graph"), each.graph}};
    if (const auto engine = om::engineOf(op)) {
        facts.push_back({Text::tr("Engine"), om::engineName(*engine)});
    }
    present::addIfKnown(facts, Text::tr("Fused from"), fusedText(op));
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

present::Cell engineCell(std::optional<om::Engine> engine)
{
    if (!engine) {
        return {};
    }
    return {om::engineName(*engine), engine == om::Engine::AiCpu ? Severity::Warning : Severity::None};
}

present::Cell countIfKnown(std::optional<std::uint64_t> count)
{
    return count ? present::countCell(*count) : present::Cell();
}

Text macsTip()
{
    return Text::tr("Multiply-accumulates of convolutions and matrix products, inferred from their shapes");
}

Text bytesTip()
{
    return Text::tr("The stored size of the inputs and outputs, inferred from their shapes");
}

/// The operators of one type on one engine.
struct TypeTotal {
    std::string_view type;
    std::optional<om::Engine> engine;
    std::uint64_t operators = 0;
    std::uint64_t launches = 0;
    std::uint64_t fused = 0;
    std::optional<std::uint64_t> macs;
    std::optional<std::uint64_t> bytes = 0;
};

std::vector<TypeTotal> totalsByType(const om::Model& model)
{
    std::map<std::pair<std::string_view, std::optional<om::Engine>>, TypeTotal> byType;
    const auto totalFor = [&](const om::Op& op) -> TypeTotal& {
        const auto engine = om::engineOf(op);
        return byType.try_emplace({op.type, engine}, TypeTotal{op.type, engine}).first->second;
    };
    for (const om::Operator& each : model.operators) {
        TypeTotal& total = totalFor(*each.op);
        ++total.operators;
        if (!om::fusedNamesOf(*each.op).empty()) {
            ++total.fused;
        }
        if (const auto macs = om::macsOf(*each.op)) {
            total.macs = total.macs.value_or(0) + *macs;
        }
        const auto bytes = om::bytesOf(each);
        total.bytes = total.bytes && bytes ? std::optional(*total.bytes + *bytes) : std::nullopt;
    }
    for (const om::Launch& launch : model.launches) {
        if (launch.op && om::launchesKernel(launch.task.type)) {
            ++totalFor(*model.operators[*launch.op].op).launches;
        }
    }
    std::vector<TypeTotal> totals;
    std::ranges::transform(byType, std::back_inserter(totals), &decltype(byType)::value_type::second);
    std::ranges::stable_sort(totals, std::greater(),
        [](const TypeTotal& total) { return std::tuple(total.launches, total.engine.has_value(), total.operators); });
    return totals;
}

// The rows keep the model alive, so the functions below may refer to it.

present::Table typeTable(const ModelPtr& model, const std::string& number)
{
    return present::TableOf<TypeTotal>("types", Text::tr("By type"), totalsByType(*model))
        .words(Text::tr("Type"), [model](const TypeTotal& total) { return total.type; })
        .alias("op")
        .words(Text::tr("Engine"), [](const TypeTotal& total) { return engineCell(total.engine); })
        .number(Text::tr("Operators"), [](const TypeTotal& total) { return present::countCell(total.operators); })
        .summed()
        .number(Text::tr("Launches"), [](const TypeTotal& total) { return present::countCell(total.launches); })
        .cost()
        .number(Text::tr("Fused"), [](const TypeTotal& total) { return present::countCell(total.fused); })
        .summed()
        .tip(Text::tr("Operators that stand for several of the source model's"))
        .number(Text::tr("MACs"), [](const TypeTotal& total) { return countIfKnown(total.macs); })
        .cost()
        .tip(macsTip())
        .number(Text::tr("Bytes"),
            [](const TypeTotal& total) { return total.bytes ? present::bytesCell(*total.bytes) : present::Cell(); })
        .cost()
        .tip(bytesTip())
        .links([number](const TypeTotal& total, present::RowLinks& links) {
            links.add(present::RowsLink{
                operatorTableName + number, present::filterFor(Text::tr("Type"), std::string(total.type))});
        })
        .build();
}

present::Table operatorTable(const ModelPtr& shared)
{
    const om::Model& model = *shared;
    present::TableOf<om::Operator> table(
        operatorTableName, Text::tr("Operators"), present::partOfShared(shared, model.operators));
    table.position()
        .words(Text::tr("Name"), [](const om::Operator& each) { return each.op->name; })
        .findable()
        .words(Text::tr("Type"), [](const om::Operator& each) { return each.op->type; })
        .findable()
        .alias("op");
    if (model.definitions.size() > 1) {
        table.number(Text::tr("Model"), &om::Operator::table);
    }
    present::Table made =
        table.words(Text::tr("Engine"), [](const om::Operator& each) { return engineCell(om::engineOf(*each.op)); })
            .appended()
            .number(Text::tr("MACs"), [](const om::Operator& each) { return countIfKnown(om::macsOf(*each.op)); })
            .cost()
            .appended()
            .tip(macsTip())
            .number(Text::tr("Bytes"),
                [](const om::Operator& each) {
                    const auto bytes = om::bytesOf(each);
                    return bytes ? present::bytesCell(*bytes) : present::Cell();
                })
            .cost()
            .appended()
            .tip(bytesTip())
            .code(Text::tr("Inputs"),
                [](const om::Operator& each) { return descriptor::shorthand(om::descriptorOf(*each.op).tensors); })
            .findable()
            .code(Text::tr("Outputs"),
                [](const om::Operator& each) { return descriptor::shorthand(om::descriptorOf(*each.op).outputs); })
            .findable()
            .words(Text::tr("Fused from"), [](const om::Operator& each) { return fusedText(*each.op); })
            .appended()
            .findable()
            .words(Text::tr("Kernel"), [&model](const om::Operator& each) { return kernelNames(model, each); })
            .links([&model](const om::Operator& each, present::RowLinks& links) { linkOperator(model, each, links); })
            .details([&model](const om::Operator& each) { return operatorFacts(model, each); })
            .build(Text::tr("There are no operators."));
    std::set<std::string> constantTypes;
    for (const om::Operator& each : model.operators) {
        if (om::isConstant(*each.op)) {
            constantTypes.emplace(each.op->type);
        }
    }
    made.filter = joined(constantTypes, " ", [](const std::string& type) { return "type!=" + type; });
    return made;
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
        .words(Text::tr("Task"),
            [](const om::Launch& launch) {
                return present::Cell(om::taskTypeName(launch.task.type),
                    om::launchesKernel(launch.task.type) ? Severity::None : Severity::Note);
            })
        .appended()
        .tip(Text::tr("GE's name for the type of task. The grey ones launch no kernel."))
        .words(Text::tr("Operator"),
            [=](const om::Launch& launch) {
                return opOf(launch) ? present::Cell(opOf(launch)->name)
                                    : present::Cell(Text::tr("task of type %1", launch.task.type), Severity::Note);
            })
        .words(Text::tr("Type"), [=](const om::Launch& launch) { return opOf(launch) ? opOf(launch)->type : ""; })
        .number(Text::tr("Stream"), [](const om::Launch& launch) { return launch.task.stream; })
        .number(Text::tr("Blocks"),
            [](const om::Launch& launch) {
                return launch.task.blocks > 0 ? present::Cell(launch.task.blocks) : present::Cell();
            })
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

} // namespace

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

void addModelTables(const ModelPtr& model, const std::string& number, std::vector<present::Table>& tables)
{
    present::Table embedded =
        itemTable(StoreKind::Kernels, present::partOfShared(model, model->embeddedKernels), model->slice);
    embedded.name = "embedded";
    embedded.title = Text::tr("Embedded kernels");
    for (present::Table table : {typeTable(model, number), operatorTable(model), kernelTable(model), embedded,
             libraryTable(model), launchTable(model), partitionTable(model)}) {
        if (!number.empty()) {
            table.name += number;
            table.title = Text::tr("%1 of model %2", table.title, number.substr(1));
        }
        if (table.rows > 0) {
            tables.push_back(std::move(table));
        }
    }
    for (std::size_t index = 0; index < model->nested.size(); ++index) {
        addModelTables(
            present::partOfShared(model, model->nested[index]), number + "." + std::to_string(index + 1), tables);
    }
}

} // namespace ks::artifacts
