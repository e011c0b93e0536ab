#include "core/caches/importers/cann/cann_log.h"

#include "core/base/strings.h"
#include "core/caches/importers/cann/ascendcl_op_text.h"
#include "core/caches/importers/cann_importer.h"
#include "core/present/report.h"
#include "core/profiles/logs/log_header.h"

#include <QDateTime>

#include <utility>

namespace ks::caches {
namespace {

constexpr std::string_view moduleName = "ASCENDCL(";
constexpr std::string_view marker = "] ASCENDCL(";
/// The logger cuts a line at about 1,024 bytes.
constexpr std::size_t cutLength = 1020;
constexpr std::size_t pieceLength = 800;

/// Where the next record of any module starts, such as "[INFO] GE(".
std::size_t nextRecord(std::string_view text, std::size_t from)
{
    constexpr std::array<std::string_view, 5> levels{"[DEBUG] ", "[INFO] ", "[WARNING] ", "[ERROR] ", "[EVENT] "};
    for (std::size_t at = text.find('[', from); at != std::string_view::npos; at = text.find('[', at + 1)) {
        const std::string_view rest = text.substr(at);
        const auto* level = std::ranges::find_if(levels, [&](std::string_view each) { return rest.starts_with(each); });
        if (level == levels.end()) {
            continue;
        }
        const std::size_t end = rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_", level->size());
        if (end != std::string_view::npos && end > level->size() && rest[end] == '('
            && !leadingDigits(rest.substr(end + 1)).empty()) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// "[INFO] ASCENDCL(pid,name):time [file:line]tid function: message".
std::optional<CannLog::Message> parseLine(std::string_view text)
{
    const std::size_t module = text.find(marker);
    const std::size_t source = module == std::string_view::npos ? module : text.find(']', text.find(" [", module));
    if (source == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view process = text.substr(module + marker.size());
    const std::string_view time = after(process, "):").value_or("");
    std::string_view rest = text.substr(source + 1);
    if (rest.starts_with(' ')) {
        rest.remove_prefix(1);
    }
    return CannLog::Message{.pid = leadingDigits(process),
        .tid = leadingDigits(rest),
        .time = time.substr(0, time.find(' ')),
        .text = after(rest, ": ").value_or(rest),
        .fillsLine = text.size() - text.rfind('[', module) >= cutLength};
}

/// "2026-03-02-10:00:00.050.120", whose last two parts are milliseconds and microseconds.
std::optional<double> millisecondsAt(std::string_view time)
{
    const std::size_t last = time.rfind('.');
    const auto microseconds = parseNumber<int>(time.substr(last + 1));
    QDateTime moment = QDateTime::fromString(
        QString::fromStdString(std::string(time.substr(0, last)) + "Z"), QStringLiteral("yyyy-MM-dd-HH:mm:ss.zzzt"));
    if (!microseconds || !moment.isValid()) {
        return std::nullopt;
    }
    return static_cast<double>(moment.toMSecsSinceEpoch()) + *microseconds / 1000.0;
}

/// The whole text from the thread's pieces, if they start as the line does; else what the line has.
std::optional<descriptor::Descriptor> readOperator(std::string_view text, const std::string& pieces, bool fillsLine)
{
    // A model's line has a comma before its attributes, which its pieces lack.
    const std::string_view start = trimmed(text.substr(0, text.find(" , ")));
    const bool mayBeCut = fillsLine && text.size() < cutLength && !contains(text, "}");
    auto own = parseAscendClOp(text, mayBeCut);
    if (own && own->unrecorded.isCut() && pieces.size() > start.size() && pieces.starts_with(start)) {
        return parseAscendClOp(pieces);
    }
    return own;
}

} // namespace

void CannLog::beginFile(std::string_view /*head*/)
{
    m_sawUseful = false;
    m_summary = {};
}

bool CannLog::wants(LogLines lines) const
{
    return std::ranges::any_of(lines, [](const text::TextStream::Line& line) {
        return contains(line.text, moduleName) || profiles::findLogHeader(line.text);
    });
}

Result<> CannLog::take(LogLines lines)
{
    for (const text::TextStream::Line& line : lines) {
        KS_CHECK(takeLine(line));
    }
    return {};
}

Result<> CannLog::takeLine(const text::TextStream::Line& line)
{
    if (contains(line.text, "\u00A0")) {
        return takePlainLine({withPlainSpaces(line.text), line.number});
    }
    return takePlainLine(line);
}

Result<> CannLog::takePlainLine(const text::TextStream::Line& line)
{
    if (const auto header = profiles::findLogHeader(line.text)) {
        if (!m_sawUseful) {
            m_summary.add(*header);
        }
        if (LoggedCalls::isOfInterest(*header)
            && m_builder.loggedCallsOf(header->pid).take(*header, m_builder.trace().files.back(), line.number)) {
            m_sawUseful = true;
            m_builder.countRecord();
        }
    }
    if (m_builder.totalCount() > maxTraceEvents) {
        return fail(ErrorKind::Limit, Text::tr("a trace is limited to %1 requests", maxTraceEvents),
            m_builder.locationAt(line.number));
    }
    if (!contains(line.text, moduleName)) {
        return {};
    }
    // Records run together where a newline was lost.
    for (std::size_t start = 0; start != std::string_view::npos;) {
        const std::size_t first = nextRecord(line.text, start);
        const std::size_t next = first == std::string_view::npos ? first : nextRecord(line.text, first + 1);
        KS_CHECK(takeRecord({line.text.substr(start, next - start), line.number}));
        start = next;
    }
    return {};
}

Result<> CannLog::takeRecord(const text::TextStream::Line& line)
{
    auto message = parseLine(line.text);
    if (!message) {
        return {};
    }
    message->line = line.number;
    Thread& thread = processOf(*message).threads[std::string(message->tid)];
    const bool starts = message->text.starts_with("OpType: ");
    const bool continues = !thread.pieces.empty() && thread.pieces.size() % pieceLength == 0;
    if (contains(line.text, "[DEBUG]") && (starts || continues)) {
        if (starts) {
            thread.pieces.clear();
        }
        thread.pieces.append(message->text);
        return {};
    }
    return takeMessage(thread, *message);
}

CannLog::LoggedProcess& CannLog::processOf(const Message& message)
{
    return m_processes[std::string(message.pid)];
}

CacheId CannLog::cacheOf(const Message& message)
{
    LoggedProcess& process = processOf(message);
    if (process.cache) {
        return *process.cache;
    }
    const std::uint32_t index = m_builder.addProcess(
        {.pid = parseNumber<std::int64_t>(message.pid), .location = m_builder.locationAt(message.line)});
    return process.cache.emplace(
        m_builder.addCache({.type = &ascendClCache(), .process = index, .capacity = process.capacity}));
}

Result<> CannLog::takeMessage(Thread& thread, const Message& message)
{
    const auto has = [&](std::string_view words) { return contains(message.text, words); };
    if (const auto call = after(message.text, "aclOp = "); call && (has("aclopCompile::") || has("aclopCompileV2::"))) {
        thread.executing = false;
        return takeCall(thread, *call, true, message);
    }
    if (const auto call = after(message.text, "OpExecutor::ExecuteAsync aclOp = ")) {
        if (std::exchange(thread.executing, false)) {
            return {};
        }
        return takeCall(thread, *call, false, message);
    }
    if (const auto model = after(message.text, "Register model. OpModelDef = ")) {
        return takeModel(thread, *model, message);
    }
    if (const auto aged = after(message.text, "AclOpMap::Aging IN, type = ")) {
        const descriptor::Descriptor type{std::string(aged->substr(0, aged->find(',')))};
        return m_builder.add(
            {.descriptor = m_builder.intern(type), .cache = cacheOf(message), .kind = Event::Kind::Eviction},
            message.line);
    }
    if (const auto capacity = after(message.text, "maxOpNum is ")) {
        takeCapacity(*capacity, message);
    } else if (has("ExecuteAsync::aclOp = ") || has("ExecuteAsyncV2::aclOp = ")) {
        thread.executing = true;
    } else {
        takeOutcome(thread, message);
    }
    return {};
}

void CannLog::takeCapacity(std::string_view text, const Message& message)
{
    LoggedProcess& process = processOf(message);
    // A line that is cut inside the number says nothing.
    if (const std::string_view digits = leadingDigits(text); digits.size() < text.size() || !message.fillsLine) {
        process.capacity = parseNumber<std::uint64_t>(digits);
    }
    if (process.cache) {
        m_builder.trace().caches[*process.cache].capacity = process.capacity;
    }
}

/// The first outcome counts, as the new model matches after a compile. But a failed match may lead to a compile.
void CannLog::takeOutcome(const Thread& thread, const Message& message)
{
    const auto has = [&](std::string_view words) { return contains(message.text, words); };
    const bool fails = has("[Match][OpModel]") && has("fail");
    if (!thread.call) {
        if (fails) {
            m_builder.note(
                Severity::Warning, Text::tr("a match fails here, but the log lacks the call before it"), message.line);
        }
        return;
    }
    Event& call = m_builder.trace().events[*thread.call];
    const bool isOpen = call.recorded == Event::Recorded::Nothing;
    if (has("Compile operator ") && has(" success") && (isOpen || call.recorded == Event::Recorded::NotFound)) {
        call.recorded = Event::Recorded::Compiled;
        const auto start = millisecondsAt(thread.time);
        if (const auto end = millisecondsAt(message.time); start && end && *end >= *start) {
            call.missMs = static_cast<float>(*end - *start);
            m_builder.trace().hasTimes = m_builder.trace().hasTimes || *end > *start;
        }
    } else if (isOpen && fails) {
        call.recorded = Event::Recorded::NotFound;
    } else if (isOpen
        && (has("Match static model successfully") || has("with const memory successfully")
            || has("Match dynamic model success"))) {
        call.recorded = Event::Recorded::Hit;
    }
}

void CannLog::noteIfCut(const descriptor::Descriptor& descriptor, std::uint64_t line)
{
    if (descriptor.unrecorded.isCut()) {
        ++m_builder.trace().brokenLines;
        m_builder.note(Severity::Warning,
            Text::tr("this line is cut short, so only its start is compared; ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole"),
            line);
    }
}

Result<> CannLog::takeCall(Thread& thread, std::string_view text, bool compiles, const Message& message)
{
    const auto call = readOperator(text, std::exchange(thread.pieces, {}), message.fillsLine);
    thread.call.reset();
    if (!call) {
        m_builder.broken({.message = Text::tr("this call cannot be read")}, message.line);
        return {};
    }
    noteIfCut(*call, message.line);
    m_sawUseful = true;
    thread = {
        .call = m_builder.nextEvent(), .opType = call->opType, .time = std::string(message.time), .compiles = compiles};
    return m_builder.add(
        {.descriptor = m_builder.intern(*call), .cache = cacheOf(message), .becomesEntry = compiles}, message.line);
}

Result<> CannLog::takeModel(Thread& thread, std::string_view text, const Message& message)
{
    const std::size_t type = std::min(text.find("OpType: "), text.size());
    // A model's line always ends with its attributes.
    const auto model = readOperator(text.substr(type), std::exchange(thread.pieces, {}), true);
    if (!model) {
        m_builder.broken({.message = Text::tr("this model's line cannot be read")}, message.line);
        return {};
    }
    m_sawUseful = true;
    Event* call = thread.call ? &m_builder.trace().events[*thread.call] : nullptr;
    const bool compiled = call && thread.compiles && thread.opType == model->opType
        && (call->recorded == Event::Recorded::Nothing || call->recorded == Event::Recorded::NotFound);
    // A static model has the descriptor of the call that compiled it, and that call already stands for the entry.
    if (compiled && std::ranges::none_of(model->tensors, &tensor::TensorDesc::isDynamic)) {
        return {};
    }
    noteIfCut(*model, message.line);
    const std::string_view path = after(text.substr(0, type), "Path: ").value_or("");
    const EventId entry = m_builder.nextEvent();
    KS_CHECK(m_builder.add({.descriptor = m_builder.intern(*model),
                               .name = m_builder.nameId(std::string(path.substr(0, path.find_last_not_of(", ") + 1))),
                               .cache = cacheOf(message),
                               .kind = Event::Kind::Entry},
        message.line));
    if (compiled && thread.call) {
        m_builder.trace().events[*thread.call].becomesEntry = false;
        m_builder.setParent(entry, *thread.call);
    }
    return {};
}

std::optional<Error> CannLog::whyNoRequest() const
{
    Error error = profiles::whyNoCacheEvidence(m_summary, m_builder.trace().files.back());
    const Text holdings = m_summary.lines > 0 ? profiles::holdingsText(m_summary) : Text();
    error.message = present::sentences({Text::tr("this CANN log says nothing of a cache."), holdings, error.message});
    return error;
}

} // namespace ks::caches
