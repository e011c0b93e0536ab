#include "core/traces/cann_log.h"

#include "core/base/strings.h"
#include "core/traces/acl_op_text.h"

#include <utility>

namespace ks {
namespace {

constexpr std::string_view marker = "] ASCENDCL(";
/// The logger cuts a line at about 1,024 bytes.
constexpr std::size_t cutLength = 1020;
constexpr std::size_t pieceLength = 800;
/// The default of `max_opqueue_num`.
constexpr std::uint64_t aclCapacity = 20'000;

struct Parsed {
    std::string thread;
    std::string_view message;
};

/// "[INFO] ASCENDCL(pid,name):time [file:line]tid function: message".
std::optional<Parsed> parseLine(std::string_view text)
{
    const std::size_t module = text.find(marker);
    const std::size_t source = module == std::string_view::npos ? module : text.find(']', text.find(" [", module));
    if (source == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view process = text.substr(module + marker.size());
    const std::string_view rest = text.substr(source + 1).substr(text.substr(source + 1).starts_with(' ') ? 1 : 0);
    const std::size_t colon = rest.find(": ");
    return Parsed{std::string(process.substr(0, process.find(','))) + "/"
            + std::string(rest.substr(0, rest.find_first_not_of("0123456789"))),
        colon == std::string_view::npos ? rest : rest.substr(colon + 2)};
}

std::optional<std::string_view> after(std::string_view text, std::string_view mark)
{
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? std::nullopt : std::optional(text.substr(at + mark.size()));
}

} // namespace

bool CannLog::occursIn(std::string_view text)
{
    return text.find(marker) != std::string_view::npos;
}

Result<> CannLog::take(const TextStream::Line& line)
{
    // Lines copied from a web page have no-break spaces.
    std::string plain(line.text);
    for (std::size_t at = 0; (at = plain.find("\u00A0", at)) != std::string::npos;) {
        plain.replace(at, 2, " ");
    }
    const auto parsed = parseLine(plain);
    if (!parsed) {
        return {};
    }
    m_sawAny = true;
    Thread& thread = m_threads[parsed->thread];
    const bool continues = !thread.pieces.empty() && thread.pieces.size() % pieceLength == 0;
    if (line.text.find("[DEBUG]") != std::string_view::npos && (parsed->message.starts_with("OpType: ") || continues)) {
        thread.pieces = (parsed->message.starts_with("OpType: ") ? "" : thread.pieces) + std::string(parsed->message);
        return {};
    }
    return takeMessage(thread, parsed->message, line.text.size() >= cutLength, line.number);
}

Result<> CannLog::takeMessage(Thread& thread, std::string_view message, bool cut, std::uint64_t line)
{
    const auto has = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
    if (const auto call = after(message, "aclOp = "); call && (has("aclopCompile::") || has("aclopCompileV2::"))) {
        thread.executing = false;
        return takeCall(thread, *call, true, cut, line);
    }
    if (const auto call = after(message, "OpExecutor::ExecuteAsync aclOp = ")) {
        return std::exchange(thread.executing, false) ? Result<>() : takeCall(thread, *call, false, cut, line);
    }
    if (const auto model = after(message, "Register model. OpModelDef = ")) {
        return takeModel(thread, *model, line);
    }
    if (const auto aged = after(message, "AclOpMap::Aging IN, type = ")) {
        const Descriptor type{std::string(aged->substr(0, aged->find(',')))};
        return m_builder.add({.descriptor = m_builder.intern(type), .kind = Event::Kind::Eviction}, line);
    }
    if (has("ExecuteAsync::aclOp = ") || has("ExecuteAsyncV2::aclOp = ")) {
        thread.executing = true;
    } else if (has("Match static model successfully") || has("with const memory successfully")
        || has("Match dynamic model success")) {
        record(thread, Event::Recorded::Hit);
    } else if (has("Compile operator ") && has(" success")) {
        record(thread, Event::Recorded::Miss);
    } else if (has("[Match][OpModel]") && has("fail")) {
        if (!thread.call) {
            m_builder.note(
                Severity::Warning, Text::tr("a match fails here, but the log lacks the call before it"), line);
        }
        record(thread, Event::Recorded::Miss);
    }
    return {};
}

/// The first outcome counts: after a compile, the new model matches.
void CannLog::record(const Thread& thread, Event::Recorded outcome)
{
    if (thread.call) {
        Event::Recorded& recorded = m_builder.trace().events[*thread.call].recorded;
        recorded = recorded == Event::Recorded::Nothing ? outcome : recorded;
    }
}

Result<> CannLog::takeCall(Thread& thread, std::string_view text, bool compiles, bool cut, std::uint64_t line)
{
    const std::string pieces = std::exchange(thread.pieces, {});
    const bool stitched = pieces.size() > trimmed(text).size() && pieces.starts_with(trimmed(text));
    const auto op = parseAclOp(stitched ? pieces : text);
    thread.call.reset();
    if (!op) {
        m_builder.broken({.message = Text::tr("this call cannot be read")}, line);
        return {};
    }
    // A line can also be cut between two fields, where nothing looks amiss.
    const bool incomplete =
        !op->whole || (cut && !stitched && !trimmed(text).ends_with('}') && text.size() < cutLength);
    if (incomplete) {
        ++m_builder.trace().brokenLines;
        m_builder.note(
            Severity::Warning, Text::tr("this call is cut short; ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole"), line);
    }
    m_sawUseful = true;
    const std::size_t index = m_builder.trace().events.size();
    KS_CHECK(m_builder.add(
        {.descriptor = m_builder.intern(op->descriptor), .compiles = compiles, .incomplete = incomplete}, line));
    if (index < m_builder.trace().events.size()) {
        thread.call = index;
        thread.opType = op->descriptor.opType;
    }
    return {};
}

Result<> CannLog::takeModel(const Thread& thread, std::string_view text, std::uint64_t line)
{
    const std::size_t type = text.find("OpType: ");
    const auto op = type == std::string_view::npos ? std::nullopt : parseAclOp(text.substr(type));
    if (!op || !op->whole || text.find("Attr: {") == std::string_view::npos) {
        m_builder.broken({.message = Text::tr("this model's line is cut short, so it is left out")}, line);
        return {};
    }
    m_sawUseful = true;
    const std::string_view path = after(text.substr(0, type), "Path: ").value_or("");
    const Event* call = thread.call ? &m_builder.trace().events[*thread.call] : nullptr;
    const bool compiled =
        call && call->compiles && call->recorded == Event::Recorded::Nothing && thread.opType == op->descriptor.opType;
    return m_builder.add({.descriptor = m_builder.intern(op->descriptor),
                             .name = m_builder.nameId(std::string(path.substr(0, path.find_last_not_of(", ") + 1))),
                             .kind = Event::Kind::Entry,
                             .compiles = compiled},
        line);
}

Result<> CannLog::finish()
{
    if (!m_sawUseful) {
        return badInput(
            Text::tr("this CANN log has no single-operator calls or models. Record it with ASCEND_GLOBAL_LOG_LEVEL=1; "
                     "the default level has only errors, which hold no shapes."),
            m_builder.placeAt(0));
    }
    m_builder.setCache(RuleSet::Acl, aclCapacity);
    return {};
}

} // namespace ks
