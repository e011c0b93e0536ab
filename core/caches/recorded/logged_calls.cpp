#include "core/caches/recorded/logged_calls.h"

#include "core/artifacts/pack/pack_groups.h"
#include "core/base/strings.h"
#include <algorithm>
#include <cmath>

namespace ks::caches {

namespace {

/// "[file:line][NNOP][function][tid] OpName:[api_N] message".
struct OperatorLine {
    std::string_view function;
    std::string_view thread;
    std::string_view api;
    std::string_view message;
};

OperatorLine parseOperatorLine(std::string_view text)
{
    std::array<std::string_view, 4> fields;
    text.remove_prefix(std::min(text.find('['), text.size()));
    for (std::string_view& field : fields) {
        const std::size_t end = text.find(']');
        if (!text.starts_with('[') || end == std::string_view::npos) {
            return {};
        }
        field = text.substr(1, end - 1);
        text.remove_prefix(end + 1);
    }
    OperatorLine line{.function = fields[2], .thread = fields[3], .message = text};
    if (const auto named = after(text, "OpName:[")) {
        const std::string_view name = named->substr(0, named->find(']'));
        // The number rises within one call, and a kernel's name may follow it.
        line.api = name.substr(0, name.find('_'));
        line.message = named->substr(std::min(name.size() + 1, named->size()));
    }
    line.message.remove_prefix(std::min(line.message.find_first_not_of(' '), line.message.size()));
    return line;
}

/// "0:01:15.063988", as Python prints a length of time.
std::optional<double> nanosecondsIn(std::string_view length)
{
    const std::vector<std::string_view> parts = split(length, ':');
    double seconds = 0;
    for (const std::string_view part : parts) {
        const auto number = parseNumber<double>(part);
        if (!number || parts.size() != 3 || std::isnan(*number) || *number < 0 || *number >= 1e6) {
            return std::nullopt;
        }
        seconds = seconds * 60 + *number;
    }
    return std::round(seconds * 1e6) * 1e3;
}

} // namespace

bool LoggedCalls::take(const profiles::LogHeader& header, const Path& file, std::uint64_t line)
{
    const RecordedCall call{.file = m_process.fileIndex(file), .line = static_cast<std::uint32_t>(line)};
    if (header.module == "TEFUSION") {
        return takeCompile(header.rest, call);
    }
    m_logsHits = m_logsHits || header.level == "INFO";
    return takeOperatorLine(header.rest, call);
}

bool LoggedCalls::takeOperatorLine(std::string_view text, RecordedCall call)
{
    const OperatorLine line = parseOperatorLine(text);
    const auto starts = [&](std::string_view words) { return line.message.starts_with(words); };
    const auto known = m_threads.find(line.thread);
    Thread& thread = known != m_threads.end() ? known->second : m_threads[std::string(line.thread)];
    call.api = m_process.names.add(line.api);

    constexpr std::string_view pieceMark = "Entering function params: ";
    if (starts(pieceMark)) {
        const std::string_view piece = line.message.substr(pieceMark.size());
        thread.pieces.append(piece.substr(0, piece.rfind('.')));
    } else if (starts("Entering function in params end")) {
        thread.inputs = std::exchange(thread.pieces, {});
    } else if (starts("Entering function out params end")) {
        takeArguments(thread, call);
        return true;
    } else if (starts("Entering function end")) {
        thread.pieces.clear();
    } else if (starts("cache is nullptr") && line.function.starts_with("PTA")) {
        open(thread, call);
        thread.isOfTorch = true;
        thread.freezes = line.function == "PTAGetExecCache";
        return true;
    } else if (starts("Op exec cache get device ptr list")) {
        takeHit(thread, call);
        return true;
    } else if (starts("Op ")
        && (contains(line.message, " cache miss, seed is")
            || contains(line.message, " match args cache successfully"))) {
        if (line.api.empty()) {
            call.api = m_process.names.add("aclnn" + std::string(split(line.message, ' ')[1]));
        }
        takeOperatorCache(thread, call, !contains(line.message, " cache miss"));
        return true;
    } else if (const auto limit = after(line.message, "cachelimit is ")) {
        m_process.logged.capacity = parseNumber<std::uint64_t>(leadingDigits(*limit));
    } else if (starts("op cache is full")) {
        thread.isFull = true;
        (thread.freezes ? m_process.logged.froze : m_process.logged.dropped) = true;
    } else if (starts("Hash buffer size is overflow") || starts("cache buf has full")) {
        ++m_process.logged.oversizedKeys;
    } else if (starts("can not hit cache, may be hash conflict")) {
        ++m_process.logged.hashConflicts;
    }
    return false;
}

void LoggedCalls::takeArguments(Thread& thread, const RecordedCall& call)
{
    if (!thread.open || thread.open->key || thread.open->call.api != call.api) {
        open(thread, call);
    }
    Names& names = m_process.names;
    AclnnKey key = parseAclnnArguments(std::exchange(thread.inputs, {}), names);
    thread.open->call.inputs = names.add(shapeCellOf(key, names) + "\n");
    std::ranges::copy(
        parseAclnnArguments(std::exchange(thread.pieces, {}), names).fields, std::back_inserter(key.fields));
    thread.open->key = std::move(key);
}

void LoggedCalls::takeHit(Thread& thread, const RecordedCall& call)
{
    // For a caller in C++ the cache is asked within phase 1, after the arguments have been logged.
    if (thread.open && !thread.isOfTorch && thread.open->call.api == call.api) {
        m_process.add(std::exchange(thread.open, std::nullopt)->call, std::nullopt);
        return;
    }
    close(thread);
    m_process.add(call, std::nullopt);
}

void LoggedCalls::takeOperatorCache(Thread& thread, const RecordedCall& call, bool hit)
{
    if (!thread.open || thread.open->askedOperatorCache || thread.open->call.api != call.api) {
        open(thread, call);
    }
    thread.open->askedOperatorCache = true;
    // Under torch_npu a call that gets this far has missed the first cache, and pays for phase 1.
    if (hit && !thread.isOfTorch) {
        takeHit(thread, call);
    }
}

void LoggedCalls::open(Thread& thread, const RecordedCall& call)
{
    close(thread);
    thread.open = {.call = call, .wasFull = thread.isFull};
}

void LoggedCalls::close(Thread& thread)
{
    if (!thread.open) {
        return;
    }
    OpenCall open = *std::exchange(thread.open, std::nullopt);
    const std::uint32_t index = m_process.add(open.call, causeOf(thread, open));
    m_process.logged.missesWhenFull += open.wasFull ? 1U : 0U;
    Entries& entries = thread.apis[open.call.api];
    if (!open.key) {
        return;
    }
    if (const auto [entry, isNew] = entries.callWith.insert_or_assign(std::move(*open.key), index); isNew) {
        ++thread.distinct;
        entries.latest.emplace_front(entry);
        entries.latest.resize(std::min(entries.latest.size(), nearestWindow));
    }
}

RecordedMiss LoggedCalls::causeOf(const Thread& thread, const OpenCall& open)
{
    const auto known = thread.apis.find(open.call.api);
    if (known == thread.apis.end()) {
        return {.cause = MissCause::FirstUse};
    }
    const Entries& entries = known->second;
    if (!open.key || entries.latest.empty()) {
        return {};
    }

    if (const auto same = entries.callWith.find(*open.key); same != entries.callWith.end()) {
        MissCause cause = MissCause::Unexplained;
        if (m_process.logged.capacity == 0) {
            cause = MissCause::Disabled;
        } else if (open.wasFull) {
            cause = thread.freezes ? MissCause::Full : MissCause::Evicted;
        }
        return {.cause = cause, .nearest = same->second};
    }
    const auto nearest =
        std::ranges::min(entries.latest, {}, [&](const auto& each) { return distanceBetween(each->first, *open.key); });
    if (entries.callWith.size() > nearestWindow && distanceBetween(nearest->first, *open.key).first > 1) {
        ++m_process.approximate;
    }
    RecordedMiss miss = firstDifference(nearest->first, *open.key, m_process.names);
    miss.nearest = nearest->second;
    return miss;
}

bool LoggedCalls::takeCompile(std::string_view text, RecordedCall call)
{
    const auto result = after(text, " op compile success. kernel[");
    const std::string_view kernel = result ? result->substr(0, result->find(']')) : "";
    if (kernel.empty() || !m_compiledKernels.emplace(kernel).second) {
        return !kernel.empty();
    }

    const std::string_view length = after(after(*result, "time:").value_or(""), "/").value_or("");
    // A line that is cut inside the number says nothing.
    const auto timeNs = contains(length, "}") ? nanosecondsIn(length.substr(0, length.find('}'))) : std::nullopt;
    call.api = m_process.names.add(artifacts::operatorInJitName(kernel).value_or(kernel));
    call.cache = RecordedCache::Jit;
    const MissCause cause = m_compiledOperators.insert(call.api).second ? MissCause::FirstUse : MissCause::Unknown;
    const std::uint32_t index = m_process.add(call, RecordedMiss{.cause = cause, .timeNs = timeNs});
    m_process.counts += {.compiles = CompileCounts{.count = 1,
                             .timeNs = timeNs,
                             .isExact = timeNs.has_value(),
                             .kernels = {{std::string(kernel), timeNs, index}}}};
    return true;
}

std::optional<RecordedProcess> LoggedCalls::finish()
{
    for (auto& [id, thread] : m_threads) {
        close(thread);
        m_process.distinct += thread.distinct;
        m_process.logged.needed = std::max(m_process.logged.needed, thread.distinct);
    }
    if (m_process.calls.empty()) {
        return std::nullopt;
    }
    if (std::ranges::count(m_process.calls, RecordedCache::Aclnn, &RecordedCall::cache) > 0) {
        m_process.countAclnnCalls(m_logsHits);
    }
    m_process.label = Text::tr("process %1", *m_process.pid);
    return std::move(m_process);
}

} // namespace ks::caches
