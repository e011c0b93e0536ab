#include "core/caches/importers/torch/torch_log.h"

#include "core/base/strings.h"
#include "core/caches/importers/torch/guard_failure.h"
#include "core/caches/importers/torch/log_prefix.h"
#include "core/caches/importers/trace_builder.h"
#include "core/text/json.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <algorithm>
#include <functional>
#include <list>
#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

constexpr std::string_view recompileMark = "Recompiling function ";
constexpr std::string_view limitMark = "torch._dynamo hit config.";

/// The process that prints under one prefix, with the message that it is in the middle of.
struct TorchWriter {
    std::optional<std::int64_t> rank;
    std::optional<std::uint32_t> process;
    /// By function and frame: the number in the id of its latest compile.
    std::map<std::pair<std::uint32_t, std::string>, std::uint64_t> frames;
    /// Its latest "Recompiling" message: an index into the compilations, and the line.
    std::optional<std::size_t> block;
    std::string header;
    bool isInBlock = false;
    bool blockHasEntryIds = false;
    /// A limit's warning that has yet to name its function.
    std::optional<Fallback> warning;
    /// What the warning's last reason is a reason of: a fallback, and compilations that only the warning tells of.
    std::optional<std::size_t> fallback;
    std::optional<std::size_t> unlogged;
};

std::string withoutColours(std::string_view line)
{
    static const QRegularExpression colour("\x1b\\[[0-9;]*m");
    return contains(line, "\x1b") ? text::toQString(std::string(line)).remove(colour).toStdString() : std::string(line);
}

class TorchLog final : public LogReader {
public:
    explicit TorchLog(TraceBuilder& builder)
        : m_builder(builder)
        , m_compiles(builder.records().compiles)
    {
    }

    void beginFile(std::string_view /*head*/) override
    {
        m_sawMessage = false;
        m_copies.clear();
    }
    bool sawRequest() const override { return m_sawMessage; }

    bool wants(LogLines lines) const override
    {
        // The lines lie in one buffer, and one search of it costs other libraries' logs next to nothing.
        const std::string_view last = lines.back().text;
        return m_latest || holdsTorchMessage({lines.front().text.data(), last.data() + last.size()});
    }

    Result<> take(LogLines lines) override
    {
        for (const text::TextStream::Line& line : lines) {
            m_line = line.number;
            if (!line.text.starts_with("{\"") || !takeJsonRecord(line.text)) {
                takeLine(withoutColours(line.text));
            }
        }
        return {};
    }

private:
    /// A JSON formatter, or a container's log, holds a whole message in one string.
    bool takeJsonRecord(std::string_view line)
    {
        const auto record = text::parseJson(line);
        if (!record) {
            return false;
        }
        for (const text::Json& value : *record) {
            const std::string message = text::asString(&value).value_or("");
            for (const std::string_view own : split(message, '\n')) {
                takeLine(withoutColours(own));
            }
        }
        return true;
    }

    /// A program's own handler prints each message once more, before or after PyTorch's, and without the id.
    bool isSecondCopy(const std::string& message, const TorchPrefix& prefix)
    {
        auto& [plain, withId] = m_copies[message];
        if (prefix.compileId.empty()) {
            return ++plain <= withId;
        }
        // A first line that has lost its prefix is no other handler's.
        if (!m_sawUntaggedMessage) {
            plain = 0;
        }
        return ++withId <= plain;
    }

    void takeLine(std::string_view line)
    {
        const auto prefixOf = [line](std::string_view rest) {
            return parseTorchPrefix(line.substr(0, line.size() - rest.size()));
        };
        if (const auto rest = after(line, recompileMark); rest && !contains(line, "RecompileError")) {
            takeRecompile(line, *rest, prefixOf(*rest));
        } else if (const auto setting = after(line, limitMark)) {
            takeWarning(*setting, prefixOf(*setting));
        } else if (!m_latest) {
            return;
        } else if (const auto tagged = after(line, "__recompiles")) {
            m_isUntagged = false;
            takeBlockLine(after(*tagged, "]").value_or(""), writerOf(prefixOf(*tagged)));
        } else if (const auto function = after(line, "  function: '")) {
            takeLimitedFunction(*function, continuingWriter(prefixOf(*function)));
        } else if (const auto reason = after(line, contains(line, "  reasons: ") ? "  reasons: " : "  last reason: ")) {
            takeLastReason(*reason, continuingWriter(prefixOf(*reason)));
        } else if (contains(line, "FailOnRecompileLimitHit") && m_latest->fallback) {
            m_compiles.fallbacks[*m_latest->fallback].raises = true;
        } else {
            takeUntaggedLine(trimmed(line));
        }
    }

    /// A program's own log handler, or a user who pastes, leaves the prefix off all but a message's first line.
    void takeUntaggedLine(std::string_view line)
    {
        if (line.starts_with("triggered by the following guard")) {
            m_isUntagged = true;
            m_sawUntaggedMessage = true;
        } else if (m_isUntagged && line.starts_with('-')) {
            takeBlockLine(line, *m_latest);
        } else if (!line.empty() && !line.starts_with("guard ")) {
            m_isUntagged = false;
        }
    }

    /// A process may log before it has a rank, and processes in containers may share an id.
    TorchWriter& writerOf(const TorchPrefix& prefix)
    {
        std::list<TorchWriter>& alike = m_writers[{prefix.launcher, prefix.pid}];
        auto found = std::ranges::find(alike, prefix.rank, &TorchWriter::rank);
        if (found == alike.end() && prefix.pid) {
            found = std::ranges::find_if(alike, [&](const TorchWriter& each) { return !each.rank || !prefix.rank; });
        }
        TorchWriter& writer = found != alike.end() ? *found : alike.emplace_back();
        if (prefix.rank) {
            writer.rank = prefix.rank;
        }
        return writer;
    }

    TorchWriter& continuingWriter(const TorchPrefix& prefix)
    {
        return prefix.pid || prefix.rank || !prefix.launcher.empty() ? writerOf(prefix) : *m_latest;
    }

    TorchWriter& beginMessage(const TorchPrefix& prefix)
    {
        TorchWriter& writer = writerOf(prefix);
        if (!writer.process) {
            writer.process = static_cast<std::uint32_t>(m_compiles.processes.size());
            m_compiles.processes.push_back({.pid = prefix.pid});
        }
        m_compiles.processes[*writer.process].rank = writer.rank;
        m_builder.countRecord();
        m_sawMessage = true;
        m_isUntagged = false;
        m_latest = &writer;
        return writer;
    }

    Compilation& addCompilation(const TorchWriter& writer, std::uint32_t function, CompileCause cause, bool isInferred)
    {
        return m_compiles.compilations.emplace_back(Compilation{.function = function,
            .process = writer.process,
            .isInferred = isInferred,
            .location = m_builder.locationAt(m_line),
            .reasons = {{.cause = cause}}});
    }

    /// A first compile is never logged. Ids that start again mean that the cache did, as after torch._dynamo.reset().
    void inferFirstUse(TorchWriter& writer, std::uint32_t function, const std::string& id)
    {
        const std::size_t slash = id.rfind('/');
        const std::uint64_t number = parseNumber<std::uint64_t>(id.substr(slash + 1)).value_or(0);
        const auto [frame, isNew] = writer.frames.try_emplace({function, id.substr(0, slash)}, number);
        if (isNew || (number == 1 && frame->second >= 1)) {
            addCompilation(writer, function, CompileCause::FirstUse, true);
        }
        if (isNew && number > 1) {
            m_builder.note(Severity::Warning,
                Text::tr("the log starts at the compile %1 of %2, so its earlier recompiles are not counted", id,
                    m_compiles.functions[function].name),
                m_line);
        }
        frame->second = number;
    }

    void takeRecompile(std::string_view line, std::string_view rest, const TorchPrefix& prefix)
    {
        // PyTorch 2.1 logs a Python tuple, whose second item is the failure.
        static const QRegularExpression header(R"(^(\S+) in (.+?)(?::(\d+))?(?:['"], ['"](.*)['"]\))?\s*$)");
        const auto match = header.match(text::toQString(abridged(rest, os::mebibyte / 64)));
        if (!match.hasMatch()) {
            m_builder.note(Severity::Warning, Text::tr("this recompile is left out, as its line is cut"), m_line);
            return;
        }
        if (isSecondCopy(match.captured(1).toStdString(), prefix)) {
            return;
        }
        TorchWriter& writer = beginMessage(prefix);
        // Two log handlers print each message twice.
        if (!prefix.compileId.empty() && std::exchange(writer.header, line) == line) {
            return;
        }
        const std::uint32_t function = m_compiles.functionNamed(Compiler::Dynamo, match.captured(1).toStdString(),
            {.path = match.captured(2).toStdString(), .line = match.captured(3).toULongLong()});
        inferFirstUse(writer, function, prefix.compileId);
        writer.block = m_compiles.compilations.size();
        writer.isInBlock = true;
        writer.blockHasEntryIds = false;
        Compilation& made = addCompilation(writer, function, CompileCause::Other, false);
        made.id = prefix.compileId;
        const std::string item = match.captured(4).replace("\\'", "'").toStdString();
        if (const auto guard = after(item, "guard failure: ")) {
            GuardFailure failure = parseGuardFailure(*guard);
            if (failure.reason.cause == CompileCause::Stride) {
                failure.reason.form = CompileReason::Form::MaybeSize;
            }
            addFailure(std::move(failure), made.reasons, m_compiles.functions[function]);
        }
    }

    void takeBlockLine(std::string_view message, TorchWriter& writer)
    {
        message = trimmed(message);
        if (!writer.isInBlock || !writer.block || !message.starts_with("- ") || message.starts_with("-  ")
            || message.starts_with("- User stack trace")) {
            return;
        }
        GuardFailure failure = parseGuardFailure(message.substr(2));
        // Where failures start with ids, a line without one goes on from the line before.
        if (writer.blockHasEntryIds && !failure.hasEntryId) {
            return;
        }
        writer.blockHasEntryIds = failure.hasEntryId;
        Compilation& compilation = m_compiles.compilations[*writer.block];
        addFailure(std::move(failure), compilation.reasons, m_compiles.functions[compilation.function]);
    }

    /// `rest` is such as "recompile_limit (8)".
    void takeWarning(std::string_view rest, const TorchPrefix& prefix)
    {
        const auto limit = parseNumber<std::uint32_t>(leadingDigits(after(rest, " (").value_or("")));
        if (!limit || isSecondCopy("", prefix)) {
            return;
        }
        TorchWriter& writer = beginMessage(prefix);
        if (writer.block && m_compiles.compilations[*writer.block].id != prefix.compileId && !prefix.compileId.empty()
            && !m_compiles.compilations[*writer.block].id.empty()) {
            writer.block.reset();
        }
        writer.isInBlock = false;
        writer.fallback.reset();
        writer.warning = {.process = writer.process,
            .limit = *limit,
            .setting = std::string(rest.substr(0, rest.find(' '))),
            .location = m_builder.locationAt(m_line)};
    }

    /// `rest` is such as "pool' (/src/model.py:50)".
    void takeLimitedFunction(std::string_view rest, TorchWriter& writer)
    {
        static const QRegularExpression named(R"(^(\S+)' \((.+):(\d+)\))");
        const auto match = named.match(text::toQString(abridged(rest, os::mebibyte / 64)));
        if (!writer.warning || !match.hasMatch()) {
            return;
        }
        Fallback fallback = *std::exchange(writer.warning, std::nullopt);
        fallback.function = m_compiles.functionNamed(Compiler::Dynamo, match.captured(1).toStdString(),
            {.path = match.captured(2).toStdString(), .line = match.captured(3).toULongLong()});
        writer.unlogged.reset();
        const auto frame = writer.frames.lower_bound({fallback.function, ""});
        if (writer.block && m_compiles.compilations[*writer.block].function == fallback.function) {
            Compilation& refused = m_compiles.compilations[*std::exchange(writer.block, std::nullopt)];
            refused.count = 0;
            fallback.reasons = refused.reasons;
        } else if ((frame == writer.frames.end() || frame->first.first != fallback.function) && fallback.limit > 0) {
            inferFirstUse(writer, fallback.function, "");
            writer.unlogged = m_compiles.compilations.size();
            addCompilation(writer, fallback.function, CompileCause::Other, true).count = fallback.limit - 1;
        }
        writer.fallback = m_compiles.fallbacks.size();
        m_compiles.fallbacks.push_back(std::move(fallback));
    }

    void takeLastReason(std::string_view text, const TorchWriter& writer)
    {
        if (!writer.fallback) {
            return;
        }
        Fallback& fallback = m_compiles.fallbacks[*writer.fallback];
        GuardFailure failure = parseGuardFailure(text);
        // Only PyTorch 2.1 gives the limit as 64 and its entries no ids.
        if (failure.reason.cause == CompileCause::Stride && !failure.hasEntryId && fallback.limit == 64) {
            failure.reason.form = CompileReason::Form::MaybeSize;
        }
        addFailure(std::move(failure), fallback.reasons, m_compiles.functions[fallback.function]);
        if (writer.unlogged) {
            m_compiles.compilations[*writer.unlogged].reasons = fallback.reasons;
        }
    }

    TraceBuilder& m_builder;
    Compiles& m_compiles;
    std::map<std::pair<std::string, std::optional<std::int64_t>>, std::list<TorchWriter>> m_writers;
    /// It began the latest message.
    TorchWriter* m_latest = nullptr;
    std::uint64_t m_line = 0;
    /// By function, or "" for the limit's warning: how often it was logged without a compile's id, and with one.
    std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> m_copies;
    bool m_isUntagged = false;
    bool m_sawUntaggedMessage = false;
    bool m_sawMessage = false;
};

} // namespace

bool holdsTorchMessage(std::string_view text)
{
    static const std::boyer_moore_horspool_searcher recompile(recompileMark.begin(), recompileMark.end());
    static const std::boyer_moore_horspool_searcher limit(limitMark.begin(), limitMark.end());
    return std::search(text.begin(), text.end(), recompile) != text.end()
        || std::search(text.begin(), text.end(), limit) != text.end();
}

std::unique_ptr<LogReader> makeTorchLogReader(TraceBuilder& builder)
{
    return std::make_unique<TorchLog>(builder);
}

} // namespace ks::caches
