#include "core/traces/pair_file.h"

#include "core/cache/descriptor_json.h"
#include "core/platform/json_lines.h"

namespace ks {
namespace {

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

Result<std::vector<DescriptorPair>> readPairFile(const Path& path, const Task& task)
{
    std::vector<DescriptorPair> pairs;
    KS_CHECK(readJsonRecords(path, task, [&](const Result<JsonField>& record, std::uint64_t line) -> Result<> {
        auto pair = record.and_then(readPair);
        if (!pair) {
            return fail(pair.error().kind, pair.error().message, {path.native(), {}, line, pair.error().place.column});
        }
        pair->line = line;
        pairs.push_back(std::move(*pair));
        return {};
    }));
    return pairs;
}

} // namespace ks
