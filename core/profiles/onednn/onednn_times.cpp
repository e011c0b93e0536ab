#include "core/profiles/onednn/onednn_times.h"

#include "core/base/strings.h"
#include "core/os/parallel.h"
#include "core/profiles/onednn/onednn_line.h"
#include "core/profiles/onednn/process_tag.h"
#include "core/text/archive.h"
#include "core/text/found_files.h"
#include "core/text/text_stream.h"

#include <algorithm>
#include <deque>
#include <set>
#include <tsl/robin_map.h>

namespace ks::profiles {
namespace {

using MessageKind = OneDnnLine::Kind;

/// The primitive, its implementation and its problem. MKL-DNN 0.x names no engine before them.
HotspotRow rowOfIdentity(std::string_view identity)
{
    const std::vector<std::string_view> fields = split(identity, ',');
    const std::size_t first = fields.size() > primitiveFields - 2 ? 1 : 0;
    return {.name = std::string(fields.at(first)),
        .implementation = std::string(fields.at(first + 1)),
        .shape = std::string(fields.back())};
}

/// A message ends in the "file:line" of oneDNN's source that wrote it.
std::pair<std::string_view, std::string_view> splitOffOrigin(std::string_view fields)
{
    fields = trimmed(fields);
    const std::size_t comma = fields.rfind(',');
    const std::string_view last = fields.substr(comma + 1);
    if (comma == std::string_view::npos || !(contains(last, "pp:") || contains(last, ".h:"))) {
        return {fields, {}};
    }
    return {fields.substr(0, comma), last};
}

/// Ties each refusal of one process to its problem.
class DispatchRun {
public:
    void take(std::string_view message, const SourceLocation& location, OneDnnRank& rank)
    {
        const auto [text, origin] = splitOffOrigin(message);
        const std::vector<std::string_view> fields = split(text, ',');
        const auto reasonFrom = [&](std::size_t first) {
            return joined(std::span(fields).subspan(std::min(first, fields.size())), ",");
        };
        const bool namesProblem =
            fields.size() > primitiveFields + 1 && (fields[1].starts_with("cpu") || fields[1].starts_with("gpu"));
        if (!namesProblem) {
            ++m_unnamed.reasons[reasonFrom(1)];
            m_unnamed.includeReference = m_unnamed.includeReference || contains(origin, "/ref_");
            return;
        }
        Refusals& own = rank.refusals[{std::string(fields[2]), std::string(fields[primitiveFields])}];
        // Lines that name no problem are the last one's, unless that has no implementation left to try.
        giveUnnamedTo(!m_tried.empty() && !m_tried.back()->includeReference ? *m_tried.back() : own);
        settleThoseTriedWithin(own);
        if (m_tried.empty() || m_tried.back() != &own) {
            m_tried.push_back(&own);
        }
        if (own.location.path.empty()) {
            own.location = location;
        }
        own.isSettled = false;
        own.includeReference = own.includeReference || isReferenceImplementation(fields[3]);
        ++own.reasons[reasonFrom(primitiveFields + 1)];
    }

    /// A primitive has been made, or has run.
    void end(std::string_view identity, bool isCreation, OneDnnRank& rank)
    {
        if (rank.refusals.empty() && m_unnamed.reasons.empty()) {
            return;
        }
        HotspotRow row = rowOfIdentity(identity);
        const OneDnnProblem problem{std::move(row.name), std::move(row.shape)};
        if (!m_unnamed.reasons.empty()) {
            const bool isOfLast = !m_tried.empty() && !(isCreation && m_tried.back()->includeReference);
            giveUnnamedTo(isOfLast ? *m_tried.back() : rank.refusals[problem]);
        }
        if (const auto own = rank.refusals.find(problem); own != rank.refusals.end()) {
            own->second.isSettled = true;
            if (isCreation) {
                settleThoseTriedWithin(own->second);
            }
        }
        m_tried.clear();
    }

    void finish()
    {
        if (!m_tried.empty()) {
            giveUnnamedTo(*m_tried.back());
        }
    }

private:
    void giveUnnamedTo(Refusals& owner)
    {
        for (const auto& [reason, count] : m_unnamed.reasons) {
            owner.reasons[reason] += count;
        }
        owner.includeReference = owner.includeReference || m_unnamed.includeReference;
        m_unnamed = {};
    }

    /// An implementation may try another primitive as its part, as a deconvolution tries a convolution. One that a
    /// reference implementation has refused already is no such whole, but a second attempt.
    void settleThoseTriedWithin(const Refusals& whole)
    {
        constexpr std::size_t deepestNesting = 64;
        if (m_tried.size() > deepestNesting) {
            m_tried.erase(m_tried.begin());
        }
        const auto own = std::ranges::find(m_tried, &whole);
        if (own != m_tried.end() && !whole.includeReference) {
            std::for_each(own + 1, m_tried.end(), [](Refusals* part) { part->isSettled = true; });
            m_tried.erase(own + 1, m_tried.end());
        }
    }

    /// The problems since a primitive was last made or run.
    std::vector<Refusals*> m_tried;
    Refusals m_unnamed;
};

class TimesReader {
public:
    Result<> read(text::TextStream& stream, const Task& task)
    {
        m_location = {stream.name()};
        m_times.files.push_back(m_location.path);
        m_broken = 0;
        while (true) {
            KS_TRY(lines, stream.nextLines(task));
            if (lines.empty()) {
                break;
            }
            take(lines, task);
        }
        if (m_broken > 0) {
            m_times.problems.push_back({Severity::Warning,
                Text::plural("%n exec lines are left out, this one first: they are cut, mixed with other output, or "
                             "wrapped by a terminal. Redirect the output to a file.",
                    "%n exec line is left out: it is cut, mixed with other output, or wrapped by a terminal. Redirect "
                    "the output to a file.",
                    m_broken),
                m_firstBroken});
        }
        if (stream.damage()) {
            m_times.problems.push_back(asProblem(*stream.damage()));
        }
        return {};
    }

    Result<std::optional<OneDnnTimes>> finish()
    {
        for (auto& [rank, writer] : m_writers) {
            writer.dispatch.finish();
        }
        if (!m_sawLine) {
            return std::nullopt;
        }
        const bool hasAnything = std::ranges::any_of(m_times.ranks, [](const auto& each) {
            return !each.second.rows.empty() || !each.second.refusals.empty() || !each.second.errors.empty();
        });
        if (hasAnything) {
            return std::move(m_times);
        }
        if (!m_times.problems.empty()) {
            return badInput(m_times.problems.front().message, m_times.problems.front().location);
        }
        return badInput(Text::tr("this oneDNN log has no exec lines, so it does not say where the time went. Record it "
                                 "with ONEDNN_VERBOSE=2,dispatch."),
            {m_times.files.front()});
    }

private:
    struct Writer {
        OneDnnRank* rank = nullptr;
        DispatchRun dispatch;
        /// Index into the rank's rows. Its keys lie in `m_identities`.
        tsl::robin_map<std::string_view, std::size_t> rows;
    };

    /// Taking the lines apart is most of the work, so all cores share it.
    void take(std::span<const text::TextStream::Line> lines, const Task& task)
    {
        constexpr std::size_t linesAtOnce = 1024;
        m_messages.assign(lines.size(), std::nullopt);
        os::parallelFor((lines.size() + linesAtOnce - 1) / linesAtOnce, task, [&](std::size_t part) {
            for (std::size_t index = part * linesAtOnce; index < std::min(lines.size(), (part + 1) * linesAtOnce);
                ++index) {
                m_messages[index] = parseOneDnnLine(lines[index].text);
            }
        });
        for (std::size_t index = 0; index < lines.size(); ++index) {
            std::optional<OneDnnLine>& message = m_messages[index];
            if (!message) {
                continue;
            }
            m_sawLine = true;
            m_location.line = lines[index].number;
            for (Writer& writer = writerOf(*message); message; message = parseOneDnnLine(message->after)) {
                take(*message, writer);
            }
        }
    }

    /// A bare number is a rank only if it also stood before a header. Otherwise it may count lines.
    Writer& writerOf(const OneDnnLine& message)
    {
        const ProcessTag tag = processTagIn(message.before);
        if (tag.rank && message.kind == MessageKind::Header) {
            m_announcedRanks.insert(*tag.rank);
        }
        const bool isRank =
            tag.rank && (tag.isCertain || m_announcedRanks.contains(*tag.rank)) && message.kind != MessageKind::Header;
        const std::optional<std::int64_t> rank = isRank ? tag.rank : std::nullopt;
        Writer& writer = m_writers[rank];
        if (!writer.rank) {
            writer.rank = &m_times.ranks[rank];
        }
        return writer;
    }

    void take(const OneDnnLine& message, Writer& writer)
    {
        OneDnnRank& rank = *writer.rank;
        switch (message.kind) {
        case MessageKind::Execution: takeExecution(message, writer); break;
        case MessageKind::Dispatch: writer.dispatch.take(message.fields, m_location, rank); break;
        case MessageKind::Error: takeError(message, rank); break;
        case MessageKind::Primitive:
        case MessageKind::UncachedPrimitive:
            writer.dispatch.end(message.identity, true, rank);
            ++rank.creations;
            break;
        case MessageKind::NestedPrimitive: writer.dispatch.end(message.identity, true, rank); break;
        case MessageKind::Other:
        case MessageKind::Header:
        case MessageKind::PartitionExecution:
        case MessageKind::Partition:
        case MessageKind::Broken: break;
        }
    }

    void takeError(const OneDnnLine& message, OneDnnRank& rank) const
    {
        std::string words(splitOffOrigin(message.fields).first);
        if (const std::size_t comma = words.find(','); comma != std::string::npos) {
            words.replace(comma, 1, ": ");
        }
        ++rank.errors.try_emplace(words, LoggedError{.location = m_location}).first->second.count;
    }

    void takeExecution(const OneDnnLine& message, Writer& writer)
    {
        if (message.identity.empty()) {
            if (m_broken++ == 0) {
                m_firstBroken = m_location;
            }
            return;
        }
        OneDnnRank& rank = *writer.rank;
        auto known = writer.rows.find(message.identity);
        if (known == writer.rows.end()) {
            known = writer.rows.emplace(m_identities.emplace_back(message.identity), rank.rows.size()).first;
            rank.rows.push_back(rowOfIdentity(message.identity));
            rank.locations.push_back(m_location);
        }
        ++rank.rows[known->second].count;
        rank.rows[known->second].timeNs += message.milliseconds * 1e6;
        if (message.milliseconds * 1e6 > rank.longestNs && rank.rows[known->second].count == 1) {
            rank.longestNs = message.milliseconds * 1e6;
            rank.longest = m_location;
        }
        writer.dispatch.end(message.identity, false, rank);
    }

    OneDnnTimes m_times;
    std::map<std::optional<std::int64_t>, Writer> m_writers;
    std::set<std::int64_t> m_announcedRanks;
    std::deque<std::string> m_identities;
    std::vector<std::optional<OneDnnLine>> m_messages;
    SourceLocation m_location;
    SourceLocation m_firstBroken;
    std::uint64_t m_broken = 0;
    bool m_sawLine = false;
};

std::vector<Path> oneDnnLogsBelow(const Path& folder, const Task& task)
{
    std::vector<Path> logs;
    for (const text::FoundFile& file : text::filesBelow(folder, task)) {
        const auto stream = text::isNamedAsLog(file) ? text::TextStream::open(file.path) : cancelled();
        // In a long file the library's lines may come only after the start.
        if (stream && (stream->head().size() >= os::mebibyte || parseOneDnnLine(stream->head()))) {
            logs.push_back(file.path);
        }
    }
    text::putRotatedLogsInOrder(logs);
    return logs;
}

} // namespace

bool OneDnnTimes::hasCreations() const
{
    return std::ranges::any_of(ranks, [](const auto& each) { return each.second.creations > 0; });
}

Result<std::optional<OneDnnTimes>> readOneDnnTimes(const std::vector<Path>& paths, const Task& task)
{
    TimesReader reader;
    for (const Path& path : paths) {
        KS_TRY(reached, text::reachThroughSoundArchive(path, task));
        for (const Path& file : os::isFolder(path) ? oneDnnLogsBelow(reached.path, task) : std::vector{path}) {
            KS_TRY(stream, text::TextStream::open(file));
            KS_CHECK(reader.read(stream, task));
        }
    }
    return reader.finish();
}

Result<std::optional<OneDnnTimes>> readOneDnnTimes(text::TextStream& stream, const Task& task)
{
    TimesReader reader;
    KS_CHECK(reader.read(stream, task));
    return reader.finish();
}

bool isReferenceImplementation(std::string_view implementation)
{
    // One that is built on another has both names, as "conv:any+ref:any" has.
    return std::ranges::any_of(split(implementation, ':'), [](std::string_view part) {
        part.remove_prefix(part.rfind('+') + 1);
        return part == "ref" || part.starts_with("ref_");
    });
}

} // namespace ks::profiles
