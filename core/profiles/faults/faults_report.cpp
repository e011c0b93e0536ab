#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/present/problem_json.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/profiles/faults/faults.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::profiles {

namespace {

std::string offsetText(std::uint64_t number)
{
    return "0x" + hexNumber(number);
}

using SharedFaults = std::shared_ptr<const FaultsResult>;

std::vector<const CoreError*> listOf(const CoreErrors& errors)
{
    std::vector<const CoreError*> list;
    for (std::size_t bit = 0; bit < errors.size(); ++bit) {
        if (errors[bit]) {
            list.push_back(&coreErrorAt(bit));
        }
    }
    return list;
}

std::string errorNames(const CoreErrors& errors)
{
    return joined(listOf(errors), ", ", [](const CoreError* error) { return std::string(error->name); });
}

Text unitText(Fault::Kind kind)
{
    return std::array{Text::tr("AI Core"), Text::tr("vector core"), Text::tr("AI CPU")}.at(
        static_cast<std::size_t>(kind));
}

/// Without a core's line, only the status tells the two kinds of core apart.
Text unitTextOf(const Fault& fault)
{
    const bool isVector =
        fault.kind == Fault::Kind::AiCore && fault.cores.empty() && fault.status && fault.status->isOfVectorCore();
    return unitText(isVector ? Fault::Kind::AiVector : fault.kind);
}

/// What went wrong, in our words if the code has bits, and else in the log's.
Text reasonText(const Fault& fault)
{
    std::vector<Text> meanings;
    std::ranges::transform(listOf(fault.errors()), std::back_inserter(meanings), &CoreError::meaning);
    if (!meanings.empty()) {
        return present::clauses(meanings);
    }
    if (fault.kind == Fault::Kind::AiCpu) {
        return fault.status ? fault.status->meaning : Text::tr("the reason is in the device's own log");
    }
    const std::string message = fault.message();
    if (message.empty()) {
        return fault.status ? fault.status->meaning : Text::tr("the lines that give the error are missing");
    }
    if (message.starts_with("timeout or trap")) {
        return Text::tr("no error bit is set, so it timed out or stopped itself, as at its own check of an index");
    }
    return Text::of(std::string_view(message).substr(0, message.find_last_not_of('.') + 1));
}

Text faultText(const Fault& fault)
{
    const Text kernel =
        fault.kernel.empty() ? Text::tr("A kernel that the text does not name") : Text::of(fault.kernel);
    return Text::tr("%1 failed on the %2: %3.", kernel, unitTextOf(fault), reasonText(fault));
}

Text statusText(const TaskStatus& status)
{
    return Text::tr("%1 (retCode %2, error %3)", status.meaning, offsetText(status.retCode), status.apiError);
}

std::string functionText(const FaultedCore& core)
{
    return core.symbol.empty() ? "" : core.symbol + "+" + offsetText(core.symbolOffset.value_or(0));
}

Text placeText(const FaultedCore& core)
{
    if (!core.symbol.empty()) {
        return core.correctedOffset ? Text::of(functionText(core))
                                    : Text::tr("%1, or a little before", functionText(core));
    }
    if (core.correctedOffset) {
        return Text::tr("%1 from the kernel's entry", offsetText(*core.correctedOffset));
    }
    return core.offset ? Text::tr("%1 from the kernel's entry, or a little before", offsetText(*core.offset))
                       : Text::tr("not known: the core was running other code, or its line is cut");
}

std::string symbolizerCommand(const Fault& fault, const FaultedCore& core)
{
    if (fault.binary.empty() || !core.objectOffset) {
        return {};
    }
    return "llvm-symbolizer " + typedWord("--obj=" + fault.binary.utf8()) + " " + offsetText(*core.objectOffset);
}

Text taskText(const Fault& fault)
{
    std::vector<Text> parts;
    const auto add = [&](const std::optional<std::int64_t>& id, const Text& text) {
        if (id) {
            parts.push_back(text);
        }
    };
    add(fault.pid, Text::tr("process %1", fault.pid.value_or(0)));
    add(fault.device, Text::tr("device %1", fault.device.value_or(0)));
    add(fault.stream, Text::tr("stream %1", fault.stream.value_or(0)));
    add(fault.task, Text::tr("task %1", fault.task.value_or(0)));
    return present::phrases(parts);
}

present::Facts faultFacts(const Fault& fault)
{
    present::Facts facts;
    present::addIfKnown(facts, Text::tr("Error"), errorNames(fault.errors()));
    present::addIfKnown(facts, Text::tr("The log says"), fault.message());
    if (!fault.cores.empty()) {
        facts.push_back({Text::tr("Where"), placeText(fault.cores.front())});
        present::addIfKnown(facts, Text::tr("For its source line, run"), symbolizerCommand(fault, fault.cores.front()));
    }
    present::addIfKnown(facts, Text::tr("Pack"), fault.pack.utf8());
    present::addIfKnown(facts, Text::tr("Library"), fault.library);
    present::addIfKnown(facts, Text::tr("Status"), fault.status ? statusText(*fault.status) : Text());
    present::addIfKnown(facts, Text::tr("Task"), taskText(fault));
    return facts;
}

Text nextStepText(const FaultsResult& result)
{
    const Fault& first = result.faults.front();
    if (first.kind == Fault::Kind::AiCpu) {
        return Text::tr("The reason is in the device's own log, in ~/ascend/log/debug/device-N.");
    }
    if (first.kernel.empty()) {
        return Text::tr("The line that names the kernel comes later. Open the whole log, in ~/ascend/log/debug/plog.");
    }
    if (!result.searchedPacks && !first.cores.empty() && first.cores.front().symbol.empty()) {
        return Text::tr(
            "For the function, name the folder with the kernel's pack: Find in Packs in the window, or --packs.");
    }
    return {};
}

void linkLine(const SourceLocation& location, present::RowLinks& links)
{
    if (!location.path.empty()) {
        links.file = location;
    }
}

Text lineText(const SourceLocation& location)
{
    return location.path.empty() ? Text::tr("line %1", location.line)
                                 : locationText({.path = location.path.fileName(), .line = location.line});
}

present::Table faultTable(const SharedFaults& result)
{
    const auto numberOf = [result](const Fault& fault) { return &fault - result->faults.data() + 1; };
    return present::TableOf<Fault>("faults", Text::tr("Faults"), present::partOfShared(result, result->faults))
        .number(Text::tr("Fault"), numberOf)
        .code(Text::tr("Kernel"),
            [](const Fault& fault) {
                return fault.kernel.empty() ? present::Cell(Text::tr("not recorded"), Severity::Note)
                                            : present::Cell(fault.kernel);
            })
        .findable()
        .words(Text::tr("Unit"), [](const Fault& fault) { return unitTextOf(fault); })
        .sentence(Text::tr("What went wrong"), reasonText)
        .words(Text::tr("Task"), taskText)
        .words(Text::tr("Source"), [](const Fault& fault) { return lineText(fault.location); })
        .links([numberOf](const Fault& fault, present::RowLinks& links) {
            linkLine(fault.location, links);
            if (!fault.cores.empty()) {
                links.add(present::RowsLink{
                    coreTableName, present::filterFor(Text::tr("Fault"), std::to_string(numberOf(fault)))});
            }
        })
        .details([](const Fault& fault) {
            present::Facts facts = faultFacts(fault);
            facts.insert(facts.begin(), {Text::tr("Fault"), faultText(fault)});
            return facts;
        })
        .build(Text::tr("There is no fault."));
}

struct CoreRow {
    std::size_t number = 0;
    const Fault* fault = nullptr;
    const FaultedCore* core = nullptr;
};

present::Table coreTable(const SharedFaults& result)
{
    std::vector<CoreRow> rows;
    bool hasFunctions = false;
    for (std::size_t index = 0; index < result->faults.size(); ++index) {
        for (const FaultedCore& core : result->faults[index].cores) {
            rows.push_back({index + 1, &result->faults[index], &core});
            hasFunctions = hasFunctions || core.objectOffset;
        }
    }
    // The rows point into the result, which each column keeps alive.
    const auto offsetIn = [result](std::optional<std::uint64_t> FaultedCore::* field) {
        return [result, field](const CoreRow& row) {
            return row.core->*field ? present::offsetCell(*(row.core->*field))
                                    : present::Cell(Text::tr("not recorded"), Severity::Note);
        };
    };
    present::TableOf<CoreRow> table(coreTableName, Text::tr("Cores"), std::move(rows));
    table.number(Text::tr("Fault"), &CoreRow::number)
        .number(Text::tr("Core"), [](const CoreRow& row) { return row.core->id; })
        .words(Text::tr("Unit"),
            [](const CoreRow& row) {
                return unitText(row.core->isVector ? Fault::Kind::AiVector : Fault::Kind::AiCore);
            })
        .words(Text::tr("Error"), [](const CoreRow& row) { return errorNames(row.core->errors); })
        .number(Text::tr("Stopped at"), offsetIn(&FaultedCore::offset))
        .tip(Text::tr("From the kernel's entry. The core runs on a little past the instruction that fails."))
        .number(Text::tr("Failed at"), offsetIn(&FaultedCore::correctedOffset))
        .tip(Text::tr("From the kernel's entry, by the address that the failing unit has kept"));
    if (hasFunctions) {
        table.number(Text::tr("In the object"), offsetIn(&FaultedCore::objectOffset))
            .link(Text::tr("Function"), [](const CoreRow& row) { return functionText(*row.core); });
    }
    return table
        .links([](const CoreRow& row, present::RowLinks& links) {
            linkLine(
                row.core->fileOffset ? SourceLocation{row.fault->binary, row.core->fileOffset} : row.core->location,
                links);
        })
        .details([](const CoreRow& row) {
            present::Facts facts{{Text::tr("Core"), row.core->id}, {Text::tr("Where"), placeText(*row.core)}};
            for (const CoreError* error : listOf(row.core->errors)) {
                facts.push_back({Text::of(error->name), error->meaning});
            }
            present::addIfKnown(facts, Text::tr("The log says"), row.core->message);
            present::addIfKnown(facts, Text::tr("For its source line, run"), symbolizerCommand(*row.fault, *row.core));
            facts.push_back({Text::tr("Source"), lineText(row.core->location)});
            return facts;
        })
        .build(Text::tr("No core is named."));
}

present::Report reportWithoutFault(const FaultsResult& result)
{
    present::Report made{.headline = Text::tr("No device fault is recorded here."), .severity = Severity::Success};
    if (result.loneStatus) {
        made.severity = Severity::Warning;
        made.headline =
            Text::tr("A line reports this status, but none describes the fault: %1.", statusText(*result.loneStatus));
    } else if (hasErrors(result.problems)) {
        made.severity = Severity::Warning;
        made.headline = Text::tr("No device fault is recorded in the part that could be read.");
    }
    made.facts.push_back(
        {Text::tr("Where to look"), Text::tr("CANN writes a fault to ~/ascend/log/debug/plog, at any log level.")});
    return made;
}

text::JsonOut faultJson(const Fault& fault)
{
    constexpr std::array kinds{"aicore", "aivector", "aicpu"};
    text::JsonOut json{{"kind", kinds.at(static_cast<std::size_t>(fault.kind))}, {"pid", text::valueOrNull(fault.pid)},
        {"device", text::valueOrNull(fault.device)}, {"stream", text::valueOrNull(fault.stream)},
        {"task", text::valueOrNull(fault.task)}, {"kernel", text::textOrNull(fault.kernel)},
        {"errors", text::JsonOut::array()}, {"message", text::textOrNull(fault.message())}, {"status", nullptr},
        {"cores", text::JsonOut::array()}, {"pack", text::textOrNull(fault.pack.utf8())},
        {"source", {{"path", text::textOrNull(fault.location.path.utf8())}, {"line", fault.location.line}}}};
    for (const CoreError* error : listOf(fault.errors())) {
        json["errors"].push_back({{"name", error->name}, {"meaning", error->meaning.english()}});
    }
    if (fault.status) {
        json["status"] = {{"ret_code", fault.status->retCode}, {"api_error", fault.status->apiError},
            {"meaning", fault.status->meaning.english()}};
    }
    for (const FaultedCore& core : fault.cores) {
        json["cores"].push_back({{"core", core.id}, {"offset", text::valueOrNull(core.offset)},
            {"corrected_offset", text::valueOrNull(core.correctedOffset)}, {"symbol", text::textOrNull(core.symbol)},
            {"symbol_offset", text::valueOrNull(core.symbolOffset)},
            {"object_offset", text::valueOrNull(core.objectOffset)},
            {"file_offset", text::valueOrNull(core.fileOffset)}});
    }
    return json;
}

} // namespace

present::Report report(const SharedFaults& result)
{
    if (result->faults.empty()) {
        present::Report made = reportWithoutFault(*result);
        made.tables = {faultTable(result), coreTable(result)};
        made.problems = result->problems;
        return made;
    }
    const Fault& first = result->faults.front();
    const bool isOne = result->faults.size() == 1;
    present::Report made{.headline = isOne
            ? faultText(first)
            : Text::tr("%1 faults. The first: %2", present::countText(result->faults.size()), faultText(first)),
        .severity = Severity::Error,
        .facts = faultFacts(first),
        .tables = {faultTable(result), coreTable(result)},
        .problems = result->problems,
        .leadingTable = isOne && !first.cores.empty() ? coreTableName : "faults"};
    present::addIfKnown(made.facts, Text::tr("Next"), nextStepText(*result));
    made.facts.push_back({Text::tr("In Python"),
        Text::tr("A traceback usually names a later call, which only waited for this kernel.")});
    return made;
}

text::JsonOut toJson(const FaultsResult& result)
{
    text::JsonOut json{{"faults", text::JsonOut::array()}};
    for (const Fault& fault : result.faults) {
        json["faults"].push_back(faultJson(fault));
    }
    present::addProblems(json, result.problems);
    return json;
}

} // namespace ks::profiles
