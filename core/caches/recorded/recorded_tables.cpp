#include "core/caches/recorded/recorded_tables.h"

#include "core/base/strings.h"
#include "core/caches/explain/table_names.h"
#include "core/caches/recorded/recorded_text.h"
#include "core/descriptor/entry_table.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/profiles/hotspots/hotspot_tables.h"
#include "core/text/text_codec.h"
#include <algorithm>

namespace ks::caches {

// The rows of each table keep the answer alive, so its functions may refer to it.

namespace {

present::Cell timeOrNote(std::optional<double> timeNs)
{
    return timeNs ? present::durationCell(*timeNs) : profiles::notRecordedCell();
}

present::Cell countOrNote(std::optional<std::uint64_t> count)
{
    return count ? present::countCell(*count) : profiles::notRecordedCell();
}

Text apiHeading(const RecordedAnswer& answer)
{
    return answer.cache == RecordedCache::Aclnn ? Text::tr("API") : Text::tr("Operator");
}

const profiles::HostEvent* eventAt(const RecordedAnswer& answer, CallPlace place)
{
    const std::uint32_t event = answer.callAt(place).event;
    return event != noIndex ? &answer.processOf(place).profiled->events[event] : nullptr;
}

Text whereCallIs(const RecordedAnswer& answer, CallPlace place)
{
    const RecordedProcess& process = answer.processOf(place);
    const profiles::HostEvent* event = eventAt(answer, place);
    if (!event) {
        return Text::of(descriptor::sourceText(process.locationOf(answer.callAt(place))));
    }
    const Text start = Text::of(profiles::startCell(event->start - answer.records->profile.origin).text);
    return answer.records->processes.size() > 1 ? Text::tr("%1, %2", process.label, start) : start;
}

std::string inputsText(const RecordedAnswer& answer, CallPlace place)
{
    std::vector<std::string_view> cells = answer.processOf(place).inputsOf(answer.callAt(place));
    std::erase(cells, "");
    return joined(cells, " → ", profiles::shapesText);
}

void linkCall(const RecordedAnswer& answer, CallPlace place, present::RowLinks& links)
{
    if (const profiles::HostEvent* event = eventAt(answer, place)) {
        links.add(present::SpanLink{static_cast<std::uint64_t>(event->start - answer.records->profile.origin),
            static_cast<std::uint64_t>(event->duration)});
    } else if (!answer.processOf(place).profiled) {
        links.file = descriptor::fileOf(answer.processOf(place).locationOf(answer.callAt(place)));
    }
}

void addKernelFacts(const RecordedProcess& process, std::uint32_t event, present::Facts& facts)
{
    const profiles::ProfiledProcess& profiled = *process.profiled;
    const auto call = std::ranges::find_if(profiled.calls,
        [=](const profiles::OperatorCall& each) { return each.event == event || each.preparation == event; });
    if (call == profiled.calls.end()) {
        return;
    }
    if (call->step) {
        facts.push_back({Text::tr("Step"), *call->step});
    }
    constexpr std::size_t mostNamed = 12;
    for (const std::uint32_t index :
        profiled.kernelsOf(*call).first(std::min<std::size_t>(call->kernelCount, mostNamed))) {
        const profiles::Kernel& kernel = profiled.kernels[index];
        const profiles::Signature& signature = profiled.signatureOf(kernel);
        facts.push_back({Text::tr("Kernel"),
            profiled.names[signature.type] + " " + profiles::shapesText(profiled.names[signature.inputs.shapes])});
    }
}

present::Facts callFacts(const RecordedAnswer& answer, CallPlace place)
{
    const RecordedProcess& process = answer.processOf(place);
    const RecordedCall& call = answer.callAt(place);
    const RecordedMiss* miss = answer.missAt(place);
    present::Facts facts{{Text::tr("Call"), Text::tr("%1, %2", process.names[call.api], whereCallIs(answer, place))}};
    if (!miss) {
        facts.push_back({Text::tr("Result"), {Text::tr("hit"), Severity::Success}});
    } else {
        facts.push_back({call.cache == RecordedCache::Aclnn ? Text::tr("Unserved") : Text::tr("Compiled"),
            {missText(answer, place), Severity::Error}});
        facts.push_back({Text::tr("Meaning"), meaningOf(answer, miss->cause)});
    }
    if (call.event != noIndex) {
        addKernelFacts(process, call.event, facts);
    } else {
        present::addIfKnown(facts, Text::tr("Inputs"), inputsText(answer, place));
    }
    if (miss && miss->nearest != noIndex) {
        const CallPlace nearest{place.process, miss->nearest};
        facts.push_back(
            {Text::tr("Nearest earlier call, %1", whereCallIs(answer, nearest)), inputsText(answer, nearest)});
    }
    return facts;
}

present::Table recordedCauseTable(const RecordedAnswerPtr& shared)
{
    const RecordedAnswer& all = *shared;
    present::TableOf<RecordedCause> table(
        causeTableName, Text::tr("Causes"), present::partOfShared(shared, all.causes));
    table
        .number(all.cache == RecordedCache::Aclnn ? Text::tr("Unserved") : Text::tr("Compiles"),
            [](const RecordedCause& cause) { return present::countCell(cause.count); })
        .cost();
    if (all.timeNs) {
        table.number(Text::tr("Time lost"), [](const RecordedCause& cause) { return timeOrNote(cause.timeNs); })
            .cost()
            .appended();
    }
    const auto addPart = [&table](Text title, present::TableOf<RecordedCause>::CellOf cell) -> auto& {
        return table.words(std::move(title), std::move(cell)).shown(present::Shown::InWindow).appended();
    };
    addPart(apiHeading(all), &RecordedCause::api).findable();
    addPart(Text::tr("Why"), [&all](const RecordedCause& cause) { return whyText(all, cause.example); });
    addPart(Text::tr("Values"), [&all](const RecordedCause& cause) { return valuesText(all, cause); });
    return table.sentence(Text::tr("Cause"), [&all](const RecordedCause& cause) { return causeText(all, cause); })
        .shown(present::Shown::InTerminal)
        .words(Text::tr("First at"), [&all](const RecordedCause& cause) { return whereCallIs(all, cause.example); })
        .links([&all](const RecordedCause& cause, present::RowLinks& links) {
            linkCall(all, cause.example, links);
            links.add(present::RowsLink{requestTableName, present::filterFor(apiHeading(all), cause.api)});
        })
        .details([&all](const RecordedCause& cause) {
            present::Facts facts = callFacts(all, cause.example);
            facts.insert(facts.begin(), {Text::tr("Cause, with its first miss"), causeText(all, cause)});
            return facts;
        })
        .build(Text::tr("Nothing missed."));
}

present::Table recordedFixTable(const RecordedAnswerPtr& shared)
{
    const RecordedAnswer& all = *shared;
    present::TableOf<RecordedFix> table(fixTableName, Text::tr("Fixes"), present::partOfShared(shared, all.fixes));
    table.sentence(Text::tr("Fix"), &RecordedFix::text)
        .number(Text::tr("Aimed at"), [](const RecordedFix& fix) { return present::countCell(fix.aimedAt); })
        .tip(Text::tr("The misses or compiles that have the cause which this fix removes"));
    if (std::ranges::any_of(all.fixes, [](const RecordedFix& fix) { return fix.missesAfter.has_value(); })) {
        table.number(Text::tr("Misses after, inferred"), [](const RecordedFix& fix) {
            return fix.missesAfter ? present::countCell(*fix.missesAfter) : present::Cell();
        });
    }
    if (all.timeNs) {
        table.number(Text::tr("Their time"),
            [](const RecordedFix& fix) { return fix.timeNs ? present::durationCell(*fix.timeNs) : present::Cell(); });
    }
    return table.build(
        all.misses == 0 ? Text::tr("Nothing missed.") : Text::tr("No fix follows from what is recorded."));
}

present::Table recordedNewMissTable(const RecordedAnswerPtr& all, const RecordedComparison& baseline)
{
    return present::TableOf<NewMisses>("new", Text::tr("New misses"), baseline.causes)
        .number(Text::tr("New"), [](const NewMisses& row) { return present::countCell(row.count); })
        .number(Text::tr("Before"), [](const NewMisses& row) { return present::countCell(row.before); })
        .number(Text::tr("Now"), [](const NewMisses& row) { return present::countCell(row.now); })
        .words(apiHeading(*all), &NewMisses::api)
        .sentence(Text::tr("First new miss"), [all](const NewMisses& row) { return missText(*all, row.example); })
        .words(Text::tr("At"), [all](const NewMisses& row) { return whereCallIs(*all, row.example); })
        .links([all](const NewMisses& row, present::RowLinks& links) { linkCall(*all, row.example, links); })
        .details([all](const NewMisses& row) { return callFacts(*all, row.example); })
        .build(Text::tr("Every miss was in the earlier run too."));
}

present::Table compileTable(const RecordedAnswerPtr& all)
{
    using Row = std::pair<const Compile*, CallPlace>;
    std::vector<Row> rows;
    for (std::uint32_t index = 0; const RecordedProcess& process : all->records->processes) {
        // The packs of a folder, which no process is known for, have the table of variants.
        if (process.counts.compiles && (process.pid || process.profiled)) {
            for (const Compile& compile : process.counts.compiles->kernels) {
                rows.emplace_back(&compile, CallPlace{index, compile.call});
            }
        }
        ++index;
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Row& row) { return row.first->timeNs; });
    return present::TableOf<Row>("compiles", Text::tr("Compiles"), std::move(rows))
        .number(Text::tr("Time"), [](const Row& row) { return timeOrNote(row.first->timeNs); })
        .cost()
        .words(Text::tr("Operator"),
            [all](const Row& row) { return all->processOf(row.second).names[all->callAt(row.second).api]; })
        .findable()
        .words(Text::tr("At"), [all](const Row& row) { return whereCallIs(*all, row.second); })
        .code(Text::tr("Kernel"), [](const Row& row) { return row.first->kernel; })
        .findable()
        .code(Text::tr("Inputs"), [all](const Row& row) { return inputsText(*all, row.second); })
        .links([all](const Row& row, present::RowLinks& links) { linkCall(*all, row.second, links); })
        .build();
}

present::Table variantTable(const RecordedAnswerPtr& all)
{
    return present::TableOf<Variants>("variants", Text::tr("Variants"), present::partOfShared(all, all->variants))
        .words(Text::tr("Operator"), &Variants::opType)
        .findable()
        .number(Text::tr("Kernels"), [](const Variants& row) { return present::countCell(row.count); })
        .cost()
        .number(Text::tr("Binaries"),
            [](const Variants& row) {
                return row.digests.empty() ? profiles::notRecordedCell() : present::countCell(row.digests.size());
            })
        .tip(Text::tr("Different digests. Variants with one digest differ in something that does not reach the code"))
        .number(Text::tr("For any shape"), [](const Variants& row) { return present::countCell(row.forAnyShape); })
        .words(Text::tr("Block counts"), [](const Variants& row) { return joined(row.blockDims, ", "); })
        .tip(Text::tr("Many values suggest sizes of different orders. One says nothing"))
        .links([](const Variants& row, present::RowLinks& links) {
            links.add(present::RowsLink{requestTableName, present::filterFor(Text::tr("Operator"), row.opType)});
        })
        .build();
}

/// The compiler writes a folder for each of its sessions.
present::Table jitFolderTable(const Records& records)
{
    std::map<Path, std::uint64_t> counts;
    for (const JitPack& pack : records.jitPacks) {
        ++counts[pack.path.parent()];
    }
    using Row = std::pair<Path, std::uint64_t>;
    return present::TableOf<Row>("folders", Text::tr("Folders"), std::vector<Row>(counts.begin(), counts.end()))
        .number(Text::tr("Kernels"), [](const Row& row) { return present::countCell(row.second); })
        .cost()
        .words(Text::tr("Folder"), [](const Row& row) { return row.first.utf8(); })
        .links([](const Row& row, present::RowLinks& links) { links.file = {row.first}; })
        .build();
}

present::Table processTable(const RecordedAnswerPtr& all)
{
    const auto ofAclnn = [](const auto& cell) {
        return [cell](const RecordedProcess& row) {
            return row.counts.aclnn ? cell(*row.counts.aclnn) : profiles::notRecordedCell();
        };
    };
    return present::TableOf<RecordedProcess>(
        "processes", Text::tr("Processes"), present::partOfShared(all, all->records->processes))
        .words(Text::tr("Process"), &RecordedProcess::label)
        .number(Text::tr("aclnn calls"), ofAclnn([](const ApiCounts& counts) { return countOrNote(counts.calls); }))
        .summed()
        .number(
            Text::tr("Unserved"), ofAclnn([](const ApiCounts& counts) { return present::countCell(counts.unserved); }))
        .cost()
        .number(Text::tr("Their time"), ofAclnn([](const ApiCounts& counts) { return timeOrNote(counts.timeNs); }))
        .summed()
        .number(Text::tr("aclop calls"), [](const RecordedProcess& row) { return countOrNote(row.counts.aclopCalls); })
        .summed()
        .number(Text::tr("Compiles"),
            [](const RecordedProcess& row) {
                return row.counts.compiles ? present::countCell(row.counts.compiles->count)
                                           : profiles::notRecordedCell();
            })
        .summed()
        .build();
}

present::Cell outcomeCell(const RecordedAnswer& answer, CallPlace place)
{
    if (!answer.missAt(place)) {
        return {Text::tr("hit"), Severity::Success};
    }
    return {answer.cache == RecordedCache::Aclnn ? Text::tr("unserved") : Text::tr("compiled"), Severity::Error};
}

present::Table callTable(const RecordedAnswerPtr& shared)
{
    const RecordedAnswer& all = *shared;
    present::TableOf<CallPlace> table(requestTableName,
        all.cache == RecordedCache::Jit ? Text::tr("Kernels") : Text::tr("Calls"),
        present::partOfShared(shared, all.calls));
    table.position()
        .words(Text::tr("Result"), [&all](CallPlace place) { return outcomeCell(all, place); })
        .words(apiHeading(all), [&all](CallPlace place) { return all.processOf(place).names[all.callAt(place).api]; });
    if (std::ranges::any_of(all.calls, [&all](CallPlace place) { return all.callAt(place).count > 1; })) {
        table.number(Text::tr("Calls"), [&all](CallPlace place) { return present::countCell(all.callAt(place).count); })
            .summed()
            .appended();
    }
    if (all.timeNs) {
        table
            .number(Text::tr("Time lost"),
                [&all](CallPlace place) {
                    return all.missAt(place) ? timeOrNote(all.missAt(place)->timeNs) : present::Cell();
                })
            .cost()
            .appended();
    }
    table.words(Text::tr("Why"), [&all](CallPlace place) { return all.missAt(place) ? missText(all, place) : Text(); })
        .words(Text::tr("At"), [&all](CallPlace place) { return whereCallIs(all, place); });
    if (all.cache != RecordedCache::Jit) {
        table.code(Text::tr("Inputs"), [&all](CallPlace place) { return inputsText(all, place); });
    }
    return table.links([&all](CallPlace place, present::RowLinks& links) { linkCall(all, place, links); })
        .details([&all](CallPlace place) { return callFacts(all, place); })
        .build(Text::tr("There are no requests."));
}

present::Table apiTable(const AclnnCounts& aclnn)
{
    using Row = std::pair<std::string, ApiCounts>;
    std::vector<Row> rows(aclnn.apis.begin(), aclnn.apis.end());
    std::ranges::stable_sort(rows, std::greater(),
        [](const Row& row) { return std::tie(row.second.timeNs, row.second.unserved, row.second.calls); });
    present::TableOf<Row> table("apis", Text::tr("APIs"), std::move(rows));
    table.words(Text::tr("API"), &Row::first)
        .findable()
        .number(Text::tr("Calls"), [](const Row& row) { return countOrNote(row.second.calls); })
        .summed()
        .number(Text::tr("Unserved"), [](const Row& row) { return present::countCell(row.second.unserved); })
        .cost();
    if (aclnn.timeNs) {
        table.number(Text::tr("Their time"), [](const Row& row) { return timeOrNote(row.second.timeNs); }).cost();
    }
    return table
        .links([](const Row& row, present::RowLinks& links) {
            links.add(present::RowsLink{requestTableName, present::filterFor(Text::tr("API"), row.first)});
        })
        .build();
}

/// The answer's call for one of the profile's.
std::optional<CallPlace> placeOf(const RecordedAnswer& answer, std::size_t process, std::size_t call)
{
    const auto& processes = answer.records->processes;
    const auto own =
        std::ranges::find(processes, answer.records->profile.processes[process], &RecordedProcess::profiled);
    // The recorded calls start with the profile's, in their order.
    return own != processes.end() && call < own->calls.size()
        ? std::optional(
              CallPlace{static_cast<std::uint32_t>(own - processes.begin()), static_cast<std::uint32_t>(call)})
        : std::nullopt;
}

} // namespace

std::vector<present::Table> recordedTables(
    const RecordedAnswerPtr& answer, const std::optional<RecordedComparison>& baseline)
{
    std::vector<present::Table> tables{recordedCauseTable(answer), recordedFixTable(answer)};
    const auto addIfLonger = [&](present::Table table, std::size_t rows) {
        if (table.rows > rows) {
            tables.push_back(std::move(table));
        }
    };
    if (baseline) {
        tables.push_back(recordedNewMissTable(answer, *baseline));
    }

    addIfLonger(compileTable(answer), 0);
    addIfLonger(jitFolderTable(*answer->records), 1);
    addIfLonger(processTable(answer), 1);
    // Of a folder of packs, the causes only repeat this table in vaguer words.
    if (!answer->variants.empty()) {
        tables.insert(tables.begin(), variantTable(answer));
    }
    tables.push_back(callTable(answer));
    if (answer->cache == RecordedCache::Aclnn && answer->total.aclnn) {
        tables.push_back(apiTable(*answer->total.aclnn));
    }
    return tables;
}

profiles::CallNotes callNotesOf(const RecordedAnswerPtr& answer)
{
    return {.facts =
                [answer](std::size_t process, std::size_t call) {
                    const auto place = placeOf(*answer, process, call);
                    return place ? callFacts(*answer, *place) : present::Facts();
                },
        .link =
            [answer](std::size_t process, std::size_t call, present::RowLinks& links) {
                if (const auto place = placeOf(*answer, process, call);
                    place && answer->callAt(*place).cache == answer->cache) {
                    links.add(present::RowsLink{requestTableName,
                        present::filterFor(Text::tr("At"), text::translated(whereCallIs(*answer, *place)))});
                }
            }};
}

} // namespace ks::caches
