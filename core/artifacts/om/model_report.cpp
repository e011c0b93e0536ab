#include "core/artifacts/om/model_report.h"

#include "core/artifacts/om/model_graph.h"
#include "core/artifacts/om/model_tables.h"
#include "core/artifacts/om/summary.h"
#include "core/base/strings.h"
#include "core/present/units.h"

#include <set>

namespace ks::artifacts {
namespace {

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

/// A flow model only holds another, which has the kernels and the tasks.
bool isOnlyAHolder(const om::Model& model)
{
    return model.launches.empty() && model.nested.size() == 1;
}

std::uint64_t operatorsOn(const om::Summary& summary, om::Engine engine)
{
    return summary.engines.contains(engine) ? summary.engines.at(engine) : 0;
}

Text aiCpuText(const om::Model& model, const om::Summary& summary)
{
    std::set<std::string_view> types;
    for (const om::Operator& each : model.operators) {
        if (om::engineOf(*each.op) == om::Engine::AiCpu) {
            types.insert(each.op->type);
        }
    }
    return Text::plural("%n operators fall back to the AI CPU (%1)", "%n operator falls back to the AI CPU (%1)",
        operatorsOn(summary, om::Engine::AiCpu), abridged(joined(types, ", "), 120));
}

double conversionShare(const om::Summary& summary)
{
    return static_cast<double>(summary.conversionLaunches)
        / static_cast<double>(std::max<std::uint64_t>(summary.kernelLaunches, 1));
}

/// A model converts its inputs and outputs anyway. Beyond a fifth of the launches, it converts between its layers too.
bool convertsMuch(const om::Summary& summary)
{
    return conversionShare(summary) >= 0.2
        && summary.conversionLaunches > summary.inputs.size() + summary.outputs.size();
}

Text conversionText(const om::Summary& summary)
{
    return Text::tr("%1 of %2 kernel launches are TransData or Cast", present::countText(summary.conversionLaunches),
        present::countText(summary.kernelLaunches));
}

Text modelVerdict(const om::Model& model, const om::Summary& summary)
{
    std::vector<Text> looks;
    if (operatorsOn(summary, om::Engine::AiCpu) > 0) {
        looks.push_back(aiCpuText(model, summary));
    }
    if (convertsMuch(summary)) {
        looks.push_back(conversionText(summary));
    }
    const std::string& chip = model.target.chip();
    const Text built = chip.empty() ? Text::tr("The model does not record its chip.") : Text::tr("Built for %1.", chip);
    if (!looks.empty()) {
        return present::sentences({built, Text::tr("%1.", present::clauses(looks))});
    }
    return summary.kernelLaunches > 0 ? present::sentences({built, Text::tr("Nothing falls back to the AI CPU.")})
                                      : built;
}

present::Cell sizeIfRecorded(std::optional<std::int64_t> bytes)
{
    return bytes && *bytes >= 0 ? present::bytesCell(static_cast<std::uint64_t>(*bytes)) : present::Cell();
}

Text macsText(const om::Summary& summary)
{
    if (summary.launchesWithoutMacs == 0) {
        return Text::tr("%1 multiply-accumulates, inferred from shapes", present::countText(summary.macs));
    }
    return Text::tr("%1 multiply-accumulates, inferred from shapes; this leaves out %2 of %3 launches",
        present::countText(summary.macs), present::countText(summary.launchesWithoutMacs),
        present::countText(summary.kernelLaunches));
}

std::vector<present::KeyFigure> modelFigures(const om::Model& model, const om::Summary& summary)
{
    std::vector<present::KeyFigure> figures{{present::countCell(model.operators.size() - summary.constants),
        Text::tr("operators"), Text::tr("Without %1 constants", present::countText(summary.constants))}};
    if (summary.kernelLaunches > 0) {
        figures.push_back({present::countCell(summary.kernelLaunches),
            Text::plural("kernel launches", "kernel launch", summary.kernelLaunches)});
        figures.push_back({present::shareCell(conversionShare(summary)), Text::tr("are conversions"),
            Text::tr("TransData and Cast, as a share of launches and not of time")});
    }
    if (summary.macs > 0) {
        figures.push_back({present::roundedCountText(summary.macs), Text::tr("MACs, inferred"), macsText(summary)});
    }
    for (const auto& [bytes, label] : {std::pair(summary.weightSize, Text::tr("weights")),
             std::pair(summary.memorySize, Text::tr("working memory"))}) {
        if (const present::Cell size = sizeIfRecorded(bytes); size.number) {
            figures.push_back({size, label});
        }
    }
    return figures;
}

Text enginesText(const om::Summary& summary)
{
    std::vector<Text> parts;
    parts.reserve(summary.engines.size());
    for (const auto& [engine, count] : summary.engines) {
        parts.push_back(Text::tr("%1 on %2", present::countText(count), om::engineName(engine)));
    }
    if (parts.empty() || summary.fused == 0) {
        return present::phrases(parts);
    }
    return Text::tr("%1; %2 fused", present::phrases(parts), present::countText(summary.fused));
}

/// `chip` is the fact that follows the inputs and outputs.
present::Facts summaryFacts(const om::Model& model, const om::Summary& summary, present::Fact chip)
{
    present::Facts facts;
    present::addIfKnown(facts, Text::tr("Inputs"), om::tensorsText(summary.inputs));
    present::addIfKnown(facts, Text::tr("Outputs"), om::tensorsText(summary.outputs));
    facts.push_back(std::move(chip));
    present::addIfKnown(facts, Text::tr("Operators"), enginesText(summary));
    if (operatorsOn(summary, om::Engine::AiCpu) > 0) {
        facts.push_back({Text::of("AI CPU"), {aiCpuText(model, summary), Severity::Warning}});
    }
    if (summary.conversionLaunches > 0) {
        facts.push_back({Text::tr("Conversions"),
            {Text::tr("%1; a profile would show their time", conversionText(summary)),
                convertsMuch(summary) ? Severity::Warning : Severity::None}});
    }
    present::addIfKnown(facts, Text::tr("Command line"), trimmed(summary.commandLine.value_or("")));
    present::addIfKnown(facts, Text::tr("Work"), summary.macs > 0 ? macsText(summary) : Text());
    present::addIfKnown(facts, Text::tr("Working memory"), sizeIfRecorded(summary.memorySize));
    present::addIfKnown(facts, Text::tr("Tasks"), joined(summary.taskTypes, ", ", [](const auto& each) {
        return each.first + " " + present::countText(each.second);
    }));
    if (model.definitions.size() > 1) {
        facts.push_back(
            {Text::tr("Counts"), Text::tr("each later model repeats a subgraph of the first, and both are counted")});
    }
    return facts;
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
    const om::Model& subject = isOnlyAHolder(*model) ? model->nested.front() : *model;
    const std::string number = isOnlyAHolder(*model) ? ".1" : "";
    const om::Summary summary = om::summaryOf(subject);
    const present::Facts ofFile = modelFacts(*model);
    present::Report report{.headline = modelHeadline(*model),
        .facts = summaryFacts(subject, summary, ofFile.front()),
        .figures = modelFigures(subject, summary),
        .csvTable = operatorTableName};
    report.facts.insert(report.facts.end(), ofFile.begin() + 1, ofFile.end());
    if (!subject.operators.empty()) {
        report.verdict = modelVerdict(subject, summary);
        report.graph = std::make_shared<const present::Graph>(graphOf(subject, operatorTableName + number));
    }
    addModelTables(model, "", report.tables);
    return report;
}

} // namespace ks::artifacts
