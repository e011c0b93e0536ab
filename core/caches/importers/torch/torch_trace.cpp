#include "core/caches/importers/torch/torch_trace.h"

#include "core/base/strings.h"
#include "core/caches/importers/torch/guard_failure.h"
#include "core/caches/importers/torch/log_prefix.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

/// Where the JSON of a record starts, if the line is one.
std::optional<std::size_t> recordStartIn(std::string_view line)
{
    const std::size_t end = line.starts_with('\t') ? std::string_view::npos : line.find("] {\"");
    const bool isRecord =
        end != std::string_view::npos && contains(line.substr(0, end), ".py:") && !contains(line.substr(0, end), "\t");
    return isRecord ? std::optional(end + 2) : std::nullopt;
}

std::string_view upToQuote(std::string_view text)
{
    constexpr std::size_t longestName = 200;
    return text.substr(0, std::min(text.find('"'), longestName));
}

/// Its first key, and for an artifact its name too.
std::string kindOfRecord(std::string_view json)
{
    const std::string key(upToQuote(json.substr(2)));
    return key == "artifact" ? key + ": " + std::string(upToQuote(after(json, R"("name": ")").value_or(""))) : key;
}

/// The payload is a JSON list of failures, or a single one as bare text.
std::vector<std::string> failuresIn(const std::string& payload)
{
    std::vector<std::string> failures;
    if (!trimmed(payload).starts_with('[')) {
        return {std::string(trimmed(payload))};
    }
    if (const auto whole = text::parseJson(payload)) {
        for (const text::Json& each : text::asList(&*whole)) {
            failures.push_back(text::asString(&each).value_or(""));
        }
        return failures;
    }
    // Each item has a line of its own, so those of a list that is cut can still be read.
    for (std::string_view line : split(payload, '\n')) {
        line = trimmed(line);
        if (const auto item = text::parseJson(line.ends_with(',') ? line.substr(0, line.size() - 1) : line);
            item && item->is_string()) {
            failures.push_back(item->get<std::string>());
        }
    }
    return failures;
}

struct TracedTensor {
    std::string dtype;
    /// A symbolic size is -1.
    std::vector<std::int64_t> sizes;
    bool isParameter = false;
    bool isContiguous = false;
};

bool areContiguous(const std::vector<std::int64_t>& sizes, const text::Json* strides)
{
    if (!strides || !strides->is_array() || strides->size() != sizes.size()) {
        return false;
    }
    double expected = 1;
    for (std::size_t dim = sizes.size(); dim-- > 0;) {
        if (sizes[dim] != 1 && (*strides)[dim] != expected) {
            return false;
        }
        expected *= static_cast<double>(std::max<std::int64_t>(sizes[dim], 1));
    }
    return true;
}

/// What has been recorded of a compile whose metrics are still to come.
struct OpenCompile {
    SourceLocation location;
    std::vector<CompileReason> reasons;
    /// Takes what the failures tell of the release, until the function is known.
    CompiledFunction spelling;
    bool hasReasons = false;
    bool hasStarted = false;
    /// By describer and id.
    std::map<std::pair<std::int64_t, std::int64_t>, TracedTensor> tensors;
    std::vector<std::pair<std::string, TracedTensor>> inputs;
    std::set<std::string> names;
};

/// A file is one process's, but a forked child goes on writing to its parent's.
struct TracedProcess {
    std::optional<std::int64_t> pid;
    std::optional<std::int64_t> rank;
    std::optional<std::uint32_t> index;
    /// By frame, and then by the number of its compile.
    std::map<std::pair<std::string, std::int64_t>, OpenCompile> open;
    std::map<std::string, std::uint32_t> functionOfFrame;
    /// By function and argument: for each dimension, the first size above 1.
    std::map<std::pair<std::uint32_t, std::string>, std::vector<std::int64_t>> firstSizes;
};

std::string inputsText(const OpenCompile& compile)
{
    constexpr std::size_t longestText = 300;
    std::string text;
    for (const auto& [name, tensor] : compile.inputs) {
        if (text.size() <= longestText && !contains(name, "._parameters[") && !contains(name, "._buffers[")) {
            const std::string sizes =
                joined(tensor.sizes, ",", [](std::int64_t size) { return size < 0 ? "?" : std::to_string(size); });
            text.append(text.empty() ? "" : ", ")
                .append(name)
                .append(": ")
                .append(tensor.dtype)
                .append("[")
                .append(sizes)
                .append("]");
        }
    }
    return abridged(text, longestText);
}

/// The limit's name and value, from the failure's words or else the configuration that the metrics hold.
void readLimit(const text::Json& metrics, Fallback& fallback)
{
    const std::string why = text::asString(text::member(metrics, "fail_reason")).value_or("");
    const std::string config = text::asString(text::member(metrics, "dynamo_config")).value_or("");
    const bool hasOldName =
        contains(why, "cache_size_limit") || (!config.empty() && !contains(config, "recompile_limit"));
    fallback.setting = std::string(contains(why, "accumulated_") ? "accumulated_" : "")
        + (hasOldName ? "cache_size_limit" : "recompile_limit");
    const auto stated = after(why, "currently set to ");
    const std::string_view digits =
        leadingDigits(stated ? *stated : after(config, '"' + fallback.setting + "\": ").value_or(""));
    fallback.limit = parseNumber<std::uint64_t>(digits).value_or(fallback.limit);
    fallback.raises =
        contains(text::asString(text::member(metrics, "fail_type")).value_or(""), "FailOnRecompileLimitHit");
}

class TorchTrace {
public:
    explicit TorchTrace(TraceBuilder& builder)
        : m_builder(builder)
        , m_compiles(builder.records().compiles)
    {
    }

    void take(const text::TextStream::Line& line)
    {
        const auto start = recordStartIn(line.text);
        if (!start) {
            if (m_collecting && m_payload.size() < text::maxJsonBytes) {
                m_payload.append(after(line.text, "\t").value_or(line.text)).append("\n");
            }
            return;
        }
        endPayload();
        m_line = line.number;
        const std::string_view json = line.text.substr(*start);
        const std::string kind = kindOfRecord(json);
        countKind(kind, json);
        const bool isWanted = kind == "compilation_metrics" || kind == "artifact: recompile_reasons"
            || kind == "describe_tensor" || kind == "describe_source" || kind == "dynamo_start";
        if (!isWanted) {
            return;
        }
        if (const auto record = text::parseJson(json)) {
            takeRecord(kind, *record, processOf(line.text.substr(0, *start), *record));
        } else {
            m_builder.broken({.message = Text::tr("this %1 record is cut or damaged, and is left out", kind)}, m_line);
        }
    }

    void finish()
    {
        endPayload();
        for (auto& [pid, process] : m_processes) {
            for (auto& [id, compile] : process.open) {
                // PyTorch 2.5 records no metrics at its limit, only reasons that no compile follows.
                constexpr std::int64_t usualLimit = 8;
                const bool isAtEnd = compile.location.line == m_line;
                if (compile.hasReasons && !compile.hasStarted && compile.spelling.isOfOldRelease
                    && (!isAtEnd || id.second >= usualLimit)) {
                    addFallback(process, id, compile).setting = "cache_size_limit";
                } else {
                    m_builder.note(Severity::Warning,
                        Text::tr("the compile %1/%2 has no end in this trace, and is not counted", id.first, id.second),
                        compile.location.line);
                }
            }
        }
    }

private:
    using CompileId = std::pair<std::string, std::int64_t>;

    void countKind(const std::string& kind, std::string_view json)
    {
        constexpr std::size_t mostKinds = 1000;
        constexpr std::size_t longestSample = 500;
        if (m_compiles.recordKinds.size() < mostKinds || m_compiles.recordKinds.contains(kind)) {
            if (RecordKind& counted = m_compiles.recordKinds[kind]; counted.count++ == 0) {
                counted.first = m_builder.locationAt(m_line);
                counted.text = abridged(json, longestSample);
            }
        }
    }

    TracedProcess& processOf(std::string_view prefix, const text::Json& record)
    {
        const std::optional<std::int64_t> pid = parseTorchPrefix(prefix).pid;
        TracedProcess& process = m_processes.try_emplace(pid, TracedProcess{.pid = pid}).first->second;
        if (const auto rank = text::asInteger(text::member(record, "rank"))) {
            process.rank = rank;
        } else if (!process.rank) {
            const std::string name = m_builder.locationAt(0).path.fileName().utf8();
            process.rank = parseNumber<std::int64_t>(leadingDigits(after(name, "_rank_").value_or("")));
        }
        return process;
    }

    /// Only a process that compiles is listed: Inductor's helpers write traces too.
    std::uint32_t indexOf(TracedProcess& process)
    {
        if (!process.index) {
            process.index = static_cast<std::uint32_t>(m_compiles.processes.size());
            m_compiles.processes.push_back({.pid = process.pid, .isTraced = true});
        }
        m_compiles.processes[*process.index].rank = process.rank;
        m_builder.countRecord();
        return *process.index;
    }

    void takeRecord(const std::string& kind, const text::Json& record, TracedProcess& process)
    {
        const auto frame = text::asInteger(text::member(record, "frame_id"));
        const auto number = text::asInteger(text::member(record, "frame_compile_id"));
        if (!frame || !number) {
            return;
        }
        const auto autograd = text::asInteger(text::member(record, "compiled_autograd_id"));
        const CompileId id{(autograd ? "!" + std::to_string(*autograd) + "/" : "") + std::to_string(*frame), *number};
        const text::Json* body = text::member(record, kind);
        // The backward pass describes its tensors under the id of a compile that has ended.
        if (kind.starts_with("describe_") && !process.open.contains(id)) {
            return;
        }
        OpenCompile& compile = process.open.try_emplace(id, OpenCompile{m_builder.locationAt(m_line)}).first->second;
        if (kind == "compilation_metrics") {
            takeMetrics(body ? *body : text::Json(), process, id, compile);
            process.open.erase(id);
        } else if (kind.starts_with("artifact")) {
            m_collecting = &compile;
            compile.hasReasons = true;
        } else {
            compile.hasStarted = true;
            takeDescription(kind, body, compile);
        }
    }

    static void takeDescription(const std::string& kind, const text::Json* body, OpenCompile& compile)
    {
        const std::pair key(text::asInteger(text::member(body, "describer_id")).value_or(0),
            text::asInteger(text::member(body, "id")).value_or(0));
        if (kind == "describe_tensor") {
            const std::string dtype = text::asString(text::member(body, "dtype")).value_or("");
            TracedTensor& tensor = compile.tensors[key] = {std::string(after(dtype, "torch.").value_or(dtype))};
            const text::Json* isParameter = text::member(body, "is_parameter");
            tensor.isParameter = isParameter && *isParameter == true;
            for (const text::Json& size : text::asList(text::member(body, "size"))) {
                tensor.sizes.push_back(text::asInteger(&size).value_or(-1));
            }
            tensor.isContiguous = areContiguous(tensor.sizes, text::member(body, "stride"));
            return;
        }
        const std::string source = text::asString(text::member(body, "source")).value_or("");
        const auto tensor = compile.tensors.find(key);
        if (tensor != compile.tensors.end() && (source.starts_with("L[") || source.starts_with("G["))) {
            // A restart describes the inputs again.
            if (std::string name = withPlainArguments(source); compile.names.insert(name).second) {
                compile.inputs.emplace_back(std::move(name), tensor->second);
            }
        }
    }

    void endPayload()
    {
        if (OpenCompile* compile = std::exchange(m_collecting, nullptr)) {
            for (const std::string& failure : failuresIn(m_payload)) {
                addFailure(parseGuardFailure(failure), compile->reasons, compile->spelling);
            }
            m_payload.clear();
        }
    }

    std::uint32_t functionOf(TracedProcess& process, const CompileId& id, const OpenCompile& compile)
    {
        const auto known = process.functionOfFrame.find(id.first);
        const std::uint32_t function = known != process.functionOfFrame.end()
            ? known->second
            : m_compiles.functionNamed(Compiler::Dynamo, "frame " + id.first, {});
        m_compiles.functions[function].isOfOldRelease |= compile.spelling.isOfOldRelease;
        return function;
    }

    Fallback& addFallback(TracedProcess& process, const CompileId& id, const OpenCompile& compile)
    {
        return m_compiles.fallbacks.emplace_back(Fallback{.function = functionOf(process, id, compile),
            .process = indexOf(process),
            .limit = static_cast<std::uint64_t>(std::max<std::int64_t>(id.second, 0)),
            .location = compile.location,
            .reasons = compile.reasons});
    }

    void takeMetrics(const text::Json& metrics, TracedProcess& process, const CompileId& id, OpenCompile& compile)
    {
        const auto words = [&](std::string_view key) {
            return text::asString(text::member(metrics, key)).value_or("");
        };
        if (compile.reasons.empty()) {
            addFailure(parseGuardFailure(words("recompile_reason")), compile.reasons, compile.spelling);
        }
        const std::string failure = words("fail_type") + ": " + words("fail_reason");
        if (words("co_name").empty()) {
            if (contains(lowered(failure), "limit")) {
                readLimit(metrics, addFallback(process, id, compile));
            }
            return;
        }
        const auto line = text::asInteger(text::member(metrics, "co_firstlineno"));
        process.functionOfFrame[id.first] = m_compiles.functionNamed(Compiler::Dynamo, words("co_name"),
            {.path = words("co_filename"),
                .line = static_cast<std::uint64_t>(std::max<std::int64_t>(line.value_or(0), 0))});
        Compilation made{.function = functionOf(process, id, compile),
            .process = indexOf(process),
            .id = id.first + "/" + std::to_string(id.second),
            .timeMs = compileMsIn(metrics),
            .location = compile.location,
            .reasons = id.second == 0 ? std::vector<CompileReason>{{.cause = CompileCause::FirstUse}} : compile.reasons,
            .inputs = inputsText(compile),
            .failure = words("fail_type").empty() ? "" : failure.substr(0, failure.find('\n'))};
        noteVaryingSizes(process, made.function, compile);
        m_compiles.compilations.push_back(std::move(made));
    }

    static std::optional<double> compileMsIn(const text::Json& metrics)
    {
        for (const auto& [key, toMs] :
            {std::pair("entire_frame_compile_time_s", 1e3), std::pair("dynamo_cumulative_compile_time_us", 1e-3)}) {
            if (const text::Json* time = text::member(metrics, key);
                time && time->is_number() && time->get<double>() >= 0) {
                return time->get<double>() * toMs;
            }
        }
        return std::nullopt;
    }

    /// A failed guard names only the first argument that differs.
    void noteVaryingSizes(TracedProcess& process, std::uint32_t function, const OpenCompile& compile)
    {
        for (const auto& [name, tensor] : compile.inputs) {
            bool& isContiguous = m_compiles.functions[function].isContiguous.try_emplace(name, true).first->second;
            isContiguous = isContiguous && tensor.isContiguous;
            if (tensor.isParameter) {
                m_compiles.functions[function].parameters.insert(name);
            }
            std::vector<std::int64_t>& first =
                process.firstSizes.try_emplace({function, name}, tensor.sizes).first->second;
            for (std::uint32_t dim = 0; first.size() == tensor.sizes.size() && dim < first.size(); ++dim) {
                const std::int64_t size = tensor.sizes[dim];
                if (first[dim] <= 1) {
                    first[dim] = size;
                }
                if (size > 1 && size != first[dim]) {
                    auto& [least, greatest] =
                        m_compiles.functions[function].varyingSizes.try_emplace({name, dim}, size, size).first->second;
                    least = std::min({least, size, first[dim]});
                    greatest = std::max({greatest, size, first[dim]});
                }
            }
        }
    }

    TraceBuilder& m_builder;
    Compiles& m_compiles;
    std::map<std::optional<std::int64_t>, TracedProcess> m_processes;
    /// The compile whose reasons the payload holds.
    OpenCompile* m_collecting = nullptr;
    std::string m_payload;
    /// Of the latest record.
    std::uint64_t m_line = 0;
};

} // namespace

bool looksLikeTorchTrace(std::string_view head)
{
    return std::ranges::any_of(std::array{R"("frame_compile_id": )", R"(] {"str": [")"}, [&](const char* mark) {
        const std::size_t at = head.find(mark);
        if (at == std::string_view::npos) {
            return false;
        }
        const std::string_view line = head.substr(head.find_last_of("\r\n", at) + 1);
        return recordStartIn(line.substr(0, line.find_first_of("\r\n"))).has_value();
    });
}

Result<> readTorchTrace(text::TextStream& stream, TraceBuilder& builder, const Task& task)
{
    TorchTrace trace(builder);
    KS_CHECK(stream.forEachLine(task, [&](const text::TextStream::Line& line) {
        trace.take(line);
        return Result<>();
    }));
    trace.finish();
    if (builder.eventCount() > 0) {
        return {};
    }
    KS_CHECK(builder.endFile(stream.damage()));
    return Failure(Error{.message = Text::tr("this trace of torch.compile holds no finished compile"),
        .location = builder.locationAt(0),
        .reason = std::string(noCompileReason)});
}

} // namespace ks::caches
