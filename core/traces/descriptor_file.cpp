#include "core/traces/descriptor_file.h"

#include "core/cache/descriptor_json.h"
#include "core/platform/json_lines.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

template <class T>
Result<T> atPlace(Result<T> result, const Place& place)
{
    if (!result && result.error().place.path.empty()) {
        result.error().place = place;
    }
    return result;
}

Result<DescriptorPair> readPair(const JsonField& field)
{
    for (const char* side : {"entry", "request"}) {
        if (!field[side]) {
            return field[side].expected(Text::tr("a descriptor"));
        }
    }
    KS_TRY(entry, entryFromJson(field["entry"]));
    KS_TRY(request, entryFromJson(field["request"]));
    return DescriptorPair{std::move(entry.descriptor), std::move(request.descriptor)};
}

} // namespace

Result<EntryList> readDescriptorFile(const Path& path, const Task& task)
{
    constexpr std::size_t mostReported = 100;
    EntryList list;
    std::uint64_t failures = 0;
    KS_CHECK(readJsonRecords(path, task, [&](const Result<JsonField>& record, std::uint64_t line) -> Result<> {
        const Place place{.path = path.native(), .line = line};
        if (auto entry = atPlace(record.and_then(entryFromJson), place)) {
            entry->source = place;
            list.entries.push_back(std::move(*entry));
        } else if (++failures <= mostReported) {
            list.problems.push_back(asProblem(entry.error()));
        }
        return {};
    }));
    if (list.entries.empty() && failures > 0) {
        return badInput(list.problems.front().message, list.problems.front().place);
    }
    if (failures > mostReported) {
        list.problems.push_back(
            {Severity::Error, Text::tr("%1 more lines cannot be read", failures - mostReported), {path.native()}});
    }
    return list;
}

Result<std::vector<DescriptorPair>> readPairFile(const Path& path, const Task& task)
{
    std::vector<DescriptorPair> pairs;
    KS_CHECK(readJsonRecords(path, task, [&](const Result<JsonField>& record, std::uint64_t line) -> Result<> {
        KS_TRY(pair, atPlace(record.and_then(readPair), {.path = path.native(), .line = line}));
        pair.line = line;
        pairs.push_back(std::move(pair));
        return {};
    }));
    return pairs;
}

} // namespace ks
