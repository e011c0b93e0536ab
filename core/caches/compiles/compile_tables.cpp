#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/caches/compiles/compile_report.h"
#include "core/caches/compiles/compile_text.h"
#include "core/caches/explain/table_names.h"
#include "core/descriptor/entry_table.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <algorithm>

namespace ks::caches {
namespace {

// The rows of each table keep the answer alive, so its functions may refer to it.

Text functionHeading(const CompileAnswer& answer)
{
    return answer.has(Compiler::Dynamo) ? Text::tr("Function") : Text::tr("Kernel");
}

present::Cell millisecondsCell(std::optional<double> timeMs)
{
    return timeMs ? present::durationCell(*timeMs * 1e6) : present::Cell();
}

template <class Row, class CostOf>
void addTimeColumns(present::TableOf<Row>& table, const CompileAnswer& answer, const Text& title, CostOf costOf)
{
    if (answer.total.timeMs) {
        table.number(title, [costOf](const Row& row) { return millisecondsCell(costOf(row).timeMs); }).cost();
    }
    if (answer.total.estimatedMs) {
        table
            .number(Text::tr("%1, estimated", title),
                [costOf](const Row& row) { return millisecondsCell(costOf(row).estimatedMs); })
            .cost();
    }
}

std::string whereLogged(const Compilation& compilation)
{
    return compilation.location.line > 0 ? descriptor::sourceText(compilation.location) : compilation.id;
}

std::string fullLocationText(const SourceLocation& location)
{
    return location.path.empty() ? "" : locationText(location).english();
}

present::Facts compilationFacts(const CompileAnswer& answer, const Compilation& compilation)
{
    const CompiledFunction& function = answer.compiles->functions[compilation.function];
    present::Facts facts{{functionHeading(answer), function.name}};
    present::addIfKnown(facts, Text::tr("Defined at"), fullLocationText(function.definition));
    for (const CompileReason& reason : compilation.reasons) {
        const Text words = reason.values.empty()
            ? reasonText(reason)
            : Text::tr("%1 (%2)", reasonText(reason), abridged(joined(reason.values, ", "), 200));
        facts.push_back(
            {&reason == compilation.reasons.data() ? Text::tr("Cause") : Text::tr("Against another entry"), words});
    }
    const CompileReason& reason = compilation.reason();
    present::addIfKnown(facts, Text::tr("Guard"), reason.guard);
    present::addIfKnown(facts, Text::tr("Code"), reason.code);
    present::addIfKnown(facts, Text::tr("Used at"), fullLocationText(reason.place));
    present::addIfKnown(facts, Text::tr("Advice"), adviceText(reason, function));
    present::addIfKnown(facts, Text::tr("Inputs"), compilation.inputs);
    present::addIfKnown(facts, Text::tr("Failed"), {compilation.failure, Severity::Error});
    if (compilation.isInferred) {
        facts.push_back(
            {Text::tr("Evidence"), Text::tr("Inferred: the log has no line for it, but what follows needs it")});
    }
    return facts;
}

present::Table compileCauseTable(const SharedCompileAnswer& shared)
{
    const CompileAnswer& all = *shared;
    present::TableOf<CompileGroup> table(causeTableName, Text::tr("Causes"), present::partOfShared(shared, all.groups));
    table.number(Text::tr("Compiles"), [](const CompileGroup& group) { return present::countCell(group.cost.count); })
        .cost();
    addTimeColumns(table, all, Text::tr("Time"), [](const CompileGroup& group) { return group.cost; });
    return table
        .words(functionHeading(all),
            [&all](const CompileGroup& group) {
                const std::string& name = all.functionOf(group).name;
                const bool isRecompile = all.firstOf(group).reason().cause != CompileCause::FirstUse;
                return isRecompile && all.fallbackOf(group.function)
                    ? present::Cell(Text::tr("%1 (at the limit)", name), Severity::Warning)
                    : present::Cell(name);
            })
        .findable()
        .alias("op")
        .sentence(Text::tr("Cause"), [&all](const CompileGroup& group) { return causeText(all, group); })
        .words(Text::tr("Also differs"),
            [](const CompileGroup& group) { return abridged(joined(group.alsoDiffer, ", "), 100); })
        .words(Text::tr("Defined at"),
            [&all](const CompileGroup& group) { return shortLocationText(all.functionOf(group).definition); })
        .words(Text::tr("First at"), [&all](const CompileGroup& group) { return whereLogged(all.firstOf(group)); })
        .shown(present::Shown::InWindow)
        .sentence(Text::tr("Advice"),
            [&all](
                const CompileGroup& group) { return adviceText(all.firstOf(group).reason(), all.functionOf(group)); })
        .shown(present::Shown::InTerminal)
        .links([&all](const CompileGroup& group, present::RowLinks& links) {
            links.file = descriptor::fileOf(all.firstOf(group).location);
        })
        .details([&all](const CompileGroup& group) { return compilationFacts(all, all.firstOf(group)); })
        .build(Text::tr("Nothing was compiled."));
}

present::Facts compileFixFacts(const CompileAnswer& answer, const CompileFix& fix)
{
    present::Facts facts{{Text::tr("Fix"), fixText(answer, fix)}};
    for (std::string& line : editOf(answer, fix)) {
        facts.push_back({Text::tr("Edit"), std::move(line)});
    }
    present::addIfKnown(facts, Text::tr("Or set"), shellAssignments(fix.environment));
    present::addIfKnown(facts, Text::tr("Caution"), cautionText(answer, fix));
    for (const std::uint32_t function : fix.functions) {
        present::addIfKnown(
            facts, Text::tr("Defined at"), fullLocationText(answer.compiles->functions[function].definition));
    }
    return facts;
}

present::Table compileFixTable(const SharedCompileAnswer& shared)
{
    const CompileAnswer& all = *shared;
    present::TableOf<CompileFix> table(fixTableName, Text::tr("Fixes"), present::partOfShared(shared, all.fixes));
    table.sentence(Text::tr("Fix"), [&all](const CompileFix& fix) { return fixText(all, fix); })
        .number(all.has(Compiler::Triton) ? Text::tr("Compiles after, about") : Text::tr("Compiles after, at least"),
            [](const CompileFix& fix) {
                return fix.missesAfter ? present::countCell(*fix.missesAfter) : present::Cell();
            })
        .tip(Text::tr("Of the whole recording, with this fix alone"));
    addTimeColumns(table, all, Text::tr("Time saved"), [](const CompileFix& fix) { return fix.ended; });
    return table.code(Text::tr("Edit"), [&all](const CompileFix& fix) { return joined(editOf(all, fix), "; "); })
        .code(Text::tr("Or set"), [](const CompileFix& fix) { return shellAssignments(fix.environment); })
        .shown(present::Shown::InTerminal)
        .details([&all](const CompileFix& fix) { return compileFixFacts(all, fix); })
        .build(all.again.count > 0 ? Text::tr("No edit of ours ends these compiles. Each cause's details say what may.")
                                   : Text::tr("Nothing was compiled again."));
}

present::Table newCompileTable(const SharedCompileAnswer& all, const CompileComparison& baseline)
{
    return present::TableOf<NewCompiles>("new", Text::tr("New compiles"), baseline.causes)
        .number(Text::tr("New"), [](const NewCompiles& each) { return present::countCell(each.now - each.before); })
        .number(Text::tr("Before"), [](const NewCompiles& each) { return present::countCell(each.before); })
        .number(Text::tr("Now"), [](const NewCompiles& each) { return present::countCell(each.now); })
        .words(functionHeading(*all),
            [all](const NewCompiles& each) { return all->functionOf(all->groups[each.group]).name; })
        .sentence(
            Text::tr("Cause"), [all](const NewCompiles& each) { return causeText(*all, all->groups[each.group]); })
        .build(Text::tr("No function compiled more often, for any cause, than in the earlier run."));
}

Text compilingProcessText(const CompilingProcess& process)
{
    if (process.rank) {
        return Text::tr("rank %1", *process.rank);
    }
    return process.pid ? Text::of(*process.pid) : Text();
}

present::Table compilationTable(const SharedCompileAnswer& shared)
{
    const CompileAnswer& all = *shared;
    const Compiles& compiles = *all.compiles;
    present::TableOf<Compilation> table(
        requestTableName, Text::tr("Compiles"), present::partOfShared(shared, compiles.compilations));
    table.position();
    if (compiles.processes.size() > 1) {
        table.words(Text::tr("Process"), [&compiles](const Compilation& each) {
            return each.process ? compilingProcessText(compiles.processes[*each.process]) : Text();
        });
    }
    table
        .words(functionHeading(all),
            [&compiles](const Compilation& each) { return compiles.functions[each.function].name; })
        .code(Text::tr("Id"), [](const Compilation& each) {
            return present::Cell(each.id, each.failure.empty() ? Severity::None : Severity::Error);
        });
    addTimeColumns(table, all, Text::tr("Time"),
        [](const Compilation& each) { return CompileCost{each.count, each.timeMs, each.estimatedMs}; });
    table.sentence(Text::tr("Why"), [](const Compilation& each) {
        const CompileReason& reason = each.reason();
        const Text why = reason.values.empty()
            ? reasonText(reason)
            : Text::tr("%1 (%2)", reasonText(reason), abridged(joined(reason.values, ", "), 80));
        return each.count > 1 ? Text::plural("%1, probably %n times", "%1, probably once", each.count, why) : why;
    });
    if (std::ranges::any_of(compiles.compilations, [](const Compilation& each) { return !each.inputs.empty(); })) {
        table.code(Text::tr("Inputs"), &Compilation::inputs);
    }
    return table
        .links(
            [](const Compilation& each, present::RowLinks& links) { links.file = descriptor::fileOf(each.location); })
        .details([&all](const Compilation& each) { return compilationFacts(all, each); })
        .build(Text::tr("Nothing was compiled."));
}

present::Table recordKindTable(const Compiles& compiles)
{
    using Row = std::pair<std::string, RecordKind>;
    return present::TableOf<Row>(
        "records", Text::tr("Records"), std::vector<Row>(compiles.recordKinds.begin(), compiles.recordKinds.end()))
        .words(Text::tr("Kind"), &Row::first)
        .number(Text::tr("Count"), [](const Row& row) { return present::countCell(row.second.count); })
        .summed()
        .words(Text::tr("First at"), [](const Row& row) { return descriptor::sourceText(row.second.first); })
        .code(Text::tr("The first"), [](const Row& row) { return row.second.text; })
        .links([](const Row& row, present::RowLinks& links) { links.file = descriptor::fileOf(row.second.first); })
        .build();
}

} // namespace

std::vector<present::Table> compileTables(
    const SharedCompileAnswer& answer, const std::optional<CompileComparison>& baseline)
{
    std::vector<present::Table> tables{compileCauseTable(answer), compileFixTable(answer)};
    if (baseline) {
        tables.push_back(newCompileTable(answer, *baseline));
    }
    tables.push_back(compilationTable(answer));
    if (!answer->compiles->recordKinds.empty()) {
        tables.push_back(recordKindTable(*answer->compiles));
    }
    return tables;
}

} // namespace ks::caches
