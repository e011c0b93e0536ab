// Most lines repeat earlier ones, so each distinct text is parsed once. A batch of lines is looked up in the memo on
// all cores, the new ones are parsed on all cores, and then the events are added in the file's order.

#include "core/caches/importers/descriptor_importer.h"

#include "core/base/strings.h"
#include "core/caches/importers/json_importer.h"
#include "core/caches/importers/text_memo.h"
#include "core/descriptor/descriptor_json.h"
#include "core/os/parallel.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

/// The part of an event that a line's text decides. Looking lines up is bound by memory, so it is kept small.
struct LineEvent {
    DescriptorId descriptor = 0;
    std::uint32_t name = 0;
    CacheId cache = 0;
    float missMs = 0;
    Event::Recorded recorded = Event::Recorded::Nothing;

    Event whole() const
    {
        return {.descriptor = descriptor, .name = name, .cache = cache, .missMs = missMs, .recorded = recorded};
    }
};

struct Meaning {
    LineEvent event;
    std::unique_ptr<Error> error;
};

/// Only its cost and outcome. A build from a binary was a hit in the program's own cache.
LineEvent recordedIn(const text::Json& record)
{
    const text::Json* build = text::member(record, "opencl_build");
    if (!build) {
        return {};
    }
    return {.missMs = static_cast<float>(std::clamp(text::JsonField(*build)["ms"].number().value_or(0), 0.0, 1e12)),
        .recorded = text::JsonField(*build)["from_binary"].boolean() == true ? Event::Recorded::Hit
                                                                             : Event::Recorded::Compiled};
}

LineEvent withEntry(LineEvent event, const descriptor::Entry& entry, TraceBuilder& builder)
{
    event.descriptor = builder.intern(entry.descriptor);
    event.name = builder.nameId(entry.name);
    if (event.recorded != Event::Recorded::Nothing) {
        event.cache = builder.sharedCache(openClBuildCache());
        builder.trace().hasTimes = true;
    }
    return event;
}

using ParsedLine = std::pair<LineEvent, descriptor::Entry>;

Result<ParsedLine> parseDescriptorLine(std::string_view text)
{
    KS_TRY(json, text::parseJson(text));
    KS_TRY(entry, descriptor::entryFromJson(text::JsonField(json)));
    return ParsedLine(recordedIn(json), std::move(entry));
}

/// A line's event, unless its meaning is an error or is not known yet.
struct LookUp {
    std::optional<LineEvent> event;
    const Meaning* meaning = nullptr;
};

std::optional<LineEvent> eventOf(const Meaning* meaning)
{
    return meaning && !meaning->error ? std::optional(meaning->event) : std::nullopt;
}

struct NewLine {
    std::string_view text;
    Meaning* meaning = nullptr;
};

/// Calls `work` with the start and the size of each share.
template <class Work>
void inShares(std::size_t count, const Work& work)
{
    constexpr std::size_t shareSize = 128;
    os::parallelFor((count + shareSize - 1) / shareSize, {},
        [&](std::size_t share) { work(share * shareSize, std::min(shareSize, count - share * shareSize)); });
}

/// Parses on all cores, then interns in order, so that ids do not depend on timing.
void learn(std::span<const NewLine> lines, TraceBuilder& builder, const Task& task)
{
    constexpr std::size_t batchSize = 4096;
    std::vector<Result<ParsedLine>> parsed(std::min(batchSize, lines.size()));
    for (; !lines.empty() && !task.stopped(); lines = lines.subspan(std::min(batchSize, lines.size()))) {
        const std::size_t count = std::min(batchSize, lines.size());
        inShares(count, [&](std::size_t start, std::size_t size) {
            for (std::size_t index = start; index < start + size; ++index) {
                parsed[index] = parseDescriptorLine(lines[index].text);
            }
        });
        for (std::size_t index = 0; index < count; ++index) {
            const Result<ParsedLine>& line = parsed[index];
            *lines[index].meaning = line ? Meaning{withEntry(line->first, line->second, builder)}
                                         : Meaning{.error = std::make_unique<Error>(line.error())};
        }
    }
}

Result<> readDescriptorLines(text::TextStream& stream, TraceBuilder& builder, const Task& task)
{
    TextMemo<Meaning> memo;
    std::vector<LookUp> found;
    while (true) {
        KS_TRY(lines, stream.nextLines(task));
        if (lines.empty()) {
            return {};
        }
        memo.trim(builder.trace().pool.size());
        std::erase_if(lines, [](const text::TextStream::Line& line) { return trimmed(line.text).empty(); });
        found.resize(lines.size());
        inShares(lines.size(), [&](std::size_t start, std::size_t size) {
            memo.findEach(std::span(lines).subspan(start, size), &text::TextStream::Line::text,
                [&](std::size_t index, const Meaning* meaning) { found[start + index] = {eventOf(meaning)}; });
        });
        std::vector<NewLine> fresh;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (const std::string_view text = lines[index].text; !found[index].event) {
                const Meaning* known = memo.find(text);
                if (!known) {
                    fresh.push_back({text, &memo.add(text, {})});
                    known = fresh.back().meaning;
                }
                found[index].meaning = known;
            }
        }
        learn(fresh, builder, task);
        if (task.stopped()) {
            return cancelled();
        }
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const auto& [known, meaning] = found[index];
            if (const auto event = known ? known : eventOf(meaning)) {
                KS_CHECK(builder.add(event->whole(), lines[index].number));
            } else {
                builder.broken(*meaning->error, lines[index].number);
            }
        }
    }
}

class DescriptorImporter : public Importer {
public:
    Text name() const override { return Text::tr("a list of descriptors"); }
    const CacheType& cache() const override { return plainCache(); }

    Recognition recognise(std::string_view head) const override
    {
        const bool fits = startsAsJson(head) || trimmed(head).empty() || mentionsDescriptors(head);
        return fits ? Recognition::Possibly : Recognition::No;
    }

    bool recognisesRecord(const std::set<std::string>& keys) const override
    {
        // A pack's JSON has an "op_type" too, beside its "op_list".
        return keys.contains("tensors") || (keys.contains("op_type") && !keys.contains("op_list"));
    }

    Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const override
    {
        return readDescriptorLines(stream, builder, task);
    }
};

} // namespace

const Importer& descriptorImporter()
{
    static const DescriptorImporter importer;
    return importer;
}

const CacheType& openClBuildCache()
{
    static const CacheType type{
        .evidence = present::Evidence::Recorded,
        .rules = RuleSet::Exact,
        .timesHits = true,
        .whyRepeatMisses = Text::tr("built again with the same source and options; keep the first program"),
    };
    return type;
}

bool mentionsDescriptors(std::string_view text)
{
    return contains(text, "\"op_type\"");
}

Result<> addDescriptorRecord(const text::Json& record, const descriptor::Entry& entry, TraceBuilder& builder)
{
    return builder.add(withEntry(recordedIn(record), entry, builder).whole(), entry.source.line);
}

} // namespace ks::caches
