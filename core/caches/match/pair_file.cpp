#include "core/caches/match/pair_file.h"

#include "core/descriptor/descriptor_json.h"
#include "core/text/json_lines.h"

namespace ks::caches {
namespace {

Result<PairLine> readPair(const text::JsonField& field)
{
    for (const char* side : {"entry", "request"}) {
        if (!field[side]) {
            return field[side].expected(Text::tr("a descriptor"));
        }
    }
    KS_TRY(entry, descriptor::entryFromJson(field["entry"]));
    KS_TRY(request, descriptor::entryFromJson(field["request"]));
    return PairLine{std::move(entry.descriptor), std::move(request.descriptor)};
}

} // namespace

Result<std::vector<PairLine>> readPairFile(const Path& path, const Task& task)
{
    std::vector<PairLine> pairs;
    KS_CHECK(
        text::readJsonRecords(path, task, [&](const Result<text::JsonField>& record, std::uint64_t line) -> Result<> {
            auto pair = record.and_then(readPair);
            if (!pair) {
                return fail(pair.error().kind, pair.error().message,
                    {.path = path, .line = line, .column = pair.error().location.column});
            }
            pair->line = line;
            pairs.push_back(std::move(*pair));
            return {};
        }));
    return pairs;
}

} // namespace ks::caches
