#include "core/kernels/isa/isa.h"

#include "core/base/strings.h"
#include "core/kernels/device/build.h"
#include "core/kernels/sources/program_lines.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Text registersText(const KernelCode& kernel, Vendor vendor)
{
    switch (vendor) {
    case Vendor::Amd: return Text::tr("%1 vector and %2 scalar registers", kernel.registers, kernel.scalarRegisters);
    case Vendor::Intel:
        return Text::tr("threads of %1 work-items with %2 registers each", kernel.width, kernel.registers);
    case Vendor::Nvidia: break;
    }
    return Text::tr("%1 registers", kernel.registers);
}

Text headlineOf(const AnalysedKernel& kernel, const Target& target)
{
    const KernelCode& code = kernel.code;
    const Text registers = registersText(code, target.vendor);
    if (!code.spills) {
        return Text::tr("On %1, %2 takes %3", target.name, code.name, registers);
    }
    if (code.spills == 0) {
        return Text::tr("On %1, %2 takes %3, and spills nothing", target.name, code.name, registers);
    }
    return Text::tr(
        "On %1, %2 takes %3, and spills %4", target.name, code.name, registers, spillsText(code, target.vendor));
}

Text adviceFor(const AnalysedKernel& kernel)
{
    if (kernel.code.spills > 0) {
        return Text::tr("Keep fewer values alive at once: a smaller tile for each work-item, or less unrolling.");
    }
    // A few bytes are the compiler's own.
    if (constexpr std::uint64_t leastArray = 32; kernel.code.spills == 0 && kernel.code.scratchBytes >= leastArray) {
        return Text::tr(
            "A private array that is indexed at run time lies in memory. Index it by constants, or unroll.");
    }
    if (kernel.occupancy && kernel.occupancy->target.vendor == Vendor::Intel
        && kernel.occupancy->occupancy.limit == OccupancyLimit::Registers) {
        return Text::tr("Build it without -cl-intel-256-GRF-per-thread, and see whether it then spills.");
    }
    return kernel.occupancy ? occupancyAdvice(*kernel.occupancy) : Text();
}

present::Cell occupancyCell(const AnalysedKernel& kernel)
{
    return kernel.occupancy ? present::shareCell(kernel.occupancy->occupancy.share()) : present::Cell();
}

present::Cell spillsCell(const KernelCode& kernel, Vendor vendor)
{
    return present::Cell(spillsText(kernel, vendor), kernel.spills > 0 ? Severity::Warning : Severity::None)
        .sortedBy(kernel.spills.value_or(0));
}

present::Fact occupancyFact(const AnalysedKernel& kernel, const Target& target)
{
    if (!kernel.occupancy) {
        return {Text::tr("Occupancy"), Text::tr("not known for %1", target.name)};
    }
    const Text text = occupancyText(*kernel.occupancy);
    return {Text::tr("Occupancy"),
        {kernel.groupSizeAssumed ? Text::tr("%1, if work-groups have %2 work-items", text, kernel.use.groupSize)
                                 : Text::tr("%1, in work-groups of %2", text, kernel.use.groupSize),
            kernel.occupancy->occupancy.resident == 0 ? Severity::Error : Severity::None}};
}

std::vector<present::KeyFigure> figuresFor(const AnalysedKernel& kernel)
{
    std::vector<present::KeyFigure> figures;
    if (kernel.occupancy) {
        figures.push_back({occupancyCell(kernel), Text::tr("occupancy"),
            Text::tr(
                "How full a core is. Its waves hide each other's waits for memory, but more is not always faster.")});
    }
    figures.push_back({present::bytesCell(kernel.use.localBytes), Text::tr("local")});
    figures.push_back({present::bytesCell(kernel.code.scratchBytes), Text::tr("scratch"),
        Text::tr("Memory of each work-item, for spills and for arrays that are indexed at run time")});
    return figures;
}

present::Table kernelsTable(const IsaResult& result)
{
    const Vendor vendor = result.target.vendor;
    return present::TableOf<AnalysedKernel>("kernels", Text::tr("Kernels"), result.kernels)
        .code(Text::tr("Name"), [](const AnalysedKernel& kernel) { return kernel.code.name; })
        .number(Text::tr("Registers"), [](const AnalysedKernel& kernel) { return kernel.code.registers; })
        .number(Text::tr("Spills"), [vendor](const AnalysedKernel& kernel) { return spillsCell(kernel.code, vendor); })
        .number(Text::tr("Scratch"),
            [](const AnalysedKernel& kernel) { return present::bytesCell(kernel.code.scratchBytes); })
        .number(
            Text::tr("Local"), [](const AnalysedKernel& kernel) { return present::bytesCell(kernel.use.localBytes); })
        .number(Text::tr("Width"), [](const AnalysedKernel& kernel) { return kernel.code.width; })
        .number(Text::tr("Occupancy"), occupancyCell)
        .number(Text::tr("Instructions"),
            [](const AnalysedKernel& kernel) { return present::countCell(kernel.code.instructions.size()); })
        .build();
}

present::Table instructionsTable(const IsaResult& result)
{
    const auto rows = present::partOfShared(result.kernels, result.kernels->front().code.instructions);
    // The source stands beside the first of each run of instructions. The window has the editor there.
    const auto sourceOf = [rows, lines = result.sourceLines](const Instruction& each) {
        const auto text = lines.find({each.location.path, each.location.line});
        const bool continues = &each != rows->data() && (&each - 1)->location == each.location;
        return text == lines.end() || continues ? std::string() : text->second;
    };
    return present::TableOf<Instruction>(instructionsTableName, Text::tr("Instructions"), rows)
        .words(Text::tr("Where"), [](const Instruction& each) { return shortPlace(each.location); })
        .code(Text::tr("Instruction"),
            [](const Instruction& each) { return each.label.empty() ? each.text : each.label + ": " + each.text; })
        .code(Text::tr("Source line"), sourceOf)
        .shown(present::Shown::InTerminal)
        .links([](const Instruction& each, present::RowLinks& links) {
            if (each.location.line > 0) {
                links.file = each.location;
            }
        })
        .details([](const Instruction& each) {
            present::Facts facts{{Text::tr("Instruction"), each.text}};
            if (each.offset) {
                facts.push_back({Text::tr("Offset"), present::offsetCell(*each.offset)});
            }
            present::addIfKnown(facts, Text::tr("Where"), shortPlace(each.location));
            present::addIfKnown(facts, Text::tr("Called from"), shortPlace(each.caller));
            return facts;
        })
        .build(Text::tr("There are no instructions to show. The cautions say why."));
}

text::JsonOut instructionJson(const Instruction& instruction)
{
    const SourceLocation& location = instruction.location;
    text::JsonOut json{{"text", instruction.text}, {"file", location.path}, {"line", location.line}};
    if (instruction.offset) {
        json["offset"] = *instruction.offset;
    }
    if (!instruction.label.empty()) {
        json["label"] = instruction.label;
    }
    if (instruction.caller.line > 0) {
        json.update({{"caller_file", instruction.caller.path}, {"caller_line", instruction.caller.line}});
    }
    return json;
}

text::JsonOut kernelJson(const AnalysedKernel& kernel, Vendor vendor)
{
    const KernelCode& code = kernel.code;
    text::JsonOut json{{"name", code.name}, {"registers", code.registers}, {"spills", text::valueOrNull(code.spills)},
        {"spill_unit", vendor == Vendor::Nvidia ? "bytes" : "registers"}, {"scratch_bytes", code.scratchBytes},
        {"local_bytes", kernel.use.localBytes}, {"width", code.width}};
    if (vendor == Vendor::Amd) {
        json["scalar_registers"] = code.scalarRegisters;
    }
    json["group_size_assumed"] = kernel.groupSizeAssumed;
    json["occupancy"] = kernel.occupancy ? toJson(*kernel.occupancy) : text::JsonOut();
    json["instructions"] = text::JsonOut::array();
    std::ranges::transform(code.instructions, std::back_inserter(json["instructions"]), instructionJson);
    return json;
}

} // namespace

Text spillsText(const KernelCode& kernel, Vendor vendor)
{
    if (!kernel.spills) {
        return Text::tr("not told");
    }
    if (kernel.spills == 0) {
        return Text::of("0");
    }
    return vendor == Vendor::Nvidia ? Text::plural("%n bytes", "%n byte", *kernel.spills)
                                    : Text::plural("%n registers", "%n register", *kernel.spills);
}

present::Report report(const IsaResult& result)
{
    present::Report shown{Text::tr("It does not build for %1", result.target.name), Severity::Error};
    shown.problems = result.diagnostics;
    if (!result.built) {
        return shown;
    }
    shown.headline = Text::tr("It has no kernel for %1", result.target.name);
    shown.severity = Severity::Warning;
    if (!result.kernels->empty()) {
        const AnalysedKernel& kernel = result.kernels->front();
        shown.headline = headlineOf(kernel, result.target);
        shown.severity = kernel.code.spills > 0 ? Severity::Warning : Severity::None;
        shown.figures = figuresFor(kernel);
        shown.facts.push_back(occupancyFact(kernel, result.target));
        present::addIfKnown(shown.facts, Text::tr("Try"), adviceFor(kernel));
        shown.tables = {kernelsTable(result), instructionsTable(result)};
        shown.leadingTable = kernel.code.instructions.empty() ? "kernels" : instructionsTableName;
        if (kernel.occupancy) {
            shown.plots = {occupancyPlot(*kernel.occupancy)};
        }
    }
    shown.facts.push_back({Text::tr("Compiler"),
        result.compiler.empty() ? Text::tr("not named in the binary") : Text::of(result.compiler)});
    for (const Text& caution : result.cautions) {
        shown.facts.push_back({Text::tr("Caution"), caution});
    }
    return shown;
}

text::JsonOut toJson(const IsaResult& result)
{
    text::JsonOut json{
        {"target", result.target.name}, {"compiler", result.compiler}, {"cautions", text::JsonOut::array()}};
    std::ranges::transform(result.cautions, std::back_inserter(json["cautions"]), &Text::english);
    json.update(diagnosticsJson(result.diagnostics));
    json["kernels"] = text::JsonOut::array();
    for (const AnalysedKernel& kernel : *result.kernels) {
        json["kernels"].push_back(kernelJson(kernel, result.target.vendor));
    }
    return json;
}

} // namespace ks::kernels
