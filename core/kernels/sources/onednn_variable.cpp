#include "core/kernels/sources/onednn_variable.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ks::kernels {
namespace {

bool isGeneratedHeader(std::string_view name)
{
    constexpr auto generated = std::to_array<std::string_view>({"gemm_kq.h", "gemm_vs.h", "gemm_ktq.h", "gemm_qdSt.h",
        "gemm_vtdA.h", "gemm_gateup.h", "gemm_grouped.h", "grouped_post_ops.h"});
    return std::ranges::count(generated, name) > 0;
}

void checkIncludeLine(
    const OneDnnLayout& layout, std::string_view line, bool commented, SourceLocation location, Problems& problems)
{
    static const QRegularExpression spaced(R"(^\s*#\s+include\b)");
    const std::size_t at = line.find("#include");
    if (at == std::string_view::npos) {
        if (!commented && contains(line, "include") && spaced.match(text::toQString(line)).hasMatch()) {
            problems.push_back({Severity::Warning,
                Text::tr("oneDNN inlines no header when a space follows the #, and its compiler will not find it"),
                location});
        }
        return;
    }
    location.column = at + 1;
    const auto parts = split(line.substr(at), '"');
    const std::string name(parts.size() > 2 ? parts[1] : "");
    if (name.empty()) {
        problems.push_back({Severity::Error,
            Text::tr(
                "oneDNN takes every line that holds #include for a header in double quotes, and fails on this one"),
            location});
    } else if (!layout.hasHeader(name) && name != "dnnl_types.h" && !isGeneratedHeader(name)) {
        problems.push_back({Severity::Error,
            Text::tr("oneDNN has no header %1. It reads none from disk; paste the text in, or name one of its own by "
                     "the path below src.",
                name),
            location});
    }
    if (commented || contains(line.substr(0, at), "//") || contains(line.substr(0, at), "/*")) {
        problems.push_back({Severity::Warning,
            Text::tr("oneDNN inlines an #include even in a comment, and drops the rest of its line"), location});
    }
}

/// Whether a block comment is open after the line.
bool staysInComment(std::string_view line, bool open)
{
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
        const std::string_view pair = line.substr(at, 2);
        if (!open && pair == "//") {
            break;
        }
        if (pair == (open ? "*/" : "/*")) {
            open = !open;
            ++at;
        }
    }
    return open;
}

class VariableChecker {
public:
    explicit VariableChecker(const SourceTree& tree)
        : m_tree(tree)
    {
    }

    Problems check(std::string_view value)
    {
        if (!m_tree.oneDnn) {
            add(Severity::Warning, Text::tr("this is no oneDNN tree, so headers are not checked"), m_tree.root);
        } else if (!m_tree.oneDnn->hasOverrides) {
            add(Severity::Error, Text::tr("this oneDNN is older than 3.6, and takes no overrides"), m_tree.root);
        }
        if (value.size() >= overrideVariableLimit) {
            add(Severity::Error,
                Text::tr("the value has %1 bytes, and from %2 on oneDNN ignores all of it; use shorter paths",
                    value.size(), overrideVariableLimit));
        }
        const std::vector<std::string_view> pieces = split(value, ':');
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            checkPiece(pieces[index], index + 1 < pieces.size() ? pieces[index + 1] : "");
        }
        if (m_seen.empty()) {
            add(Severity::Note, Text::tr("the value overrides nothing"));
        } else {
            add(Severity::Note, Text::tr("only a oneDNN that was built with -DDNNL_DEV_MODE=ON reads the variable"));
            add(Severity::Note, Text::tr("oneDNN reads each file once; restart the application after an edit"));
        }
        return std::move(m_problems);
    }

private:
    void add(Severity severity, Text message, const Path& path = {})
    {
        m_problems.push_back({severity, std::move(message), {path}});
    }

    static bool hasOuterSpacesOrQuotes(std::string_view field)
    {
        return !field.empty()
            && (trimmed(field) != field || field.front() == '"' || field.front() == '\'' || field.back() == '"'
                || field.back() == '\'');
    }

    void checkPiece(std::string_view piece, std::string_view next)
    {
        const std::size_t comma = piece.find(',');
        if (comma == std::string_view::npos) {
            if (!piece.empty()) {
                add(Severity::Warning,
                    Text::tr("\"%1\" has no comma, so it is skipped; an entry is NAME,PATH", piece.substr(0, 80)));
            }
            return;
        }
        const std::string kernel(piece.substr(0, comma));
        const Path path = piece.substr(comma + 1);
        if (hasOuterSpacesOrQuotes(kernel) || hasOuterSpacesOrQuotes(path.utf8())) {
            add(Severity::Warning,
                Text::tr("spaces and quotes in \"%1\" count as part of the name or the path", piece));
        }
        if (!m_seen.insert(kernel).second) {
            add(Severity::Warning, Text::tr("%1 is named again; only its first entry counts", kernel));
            return;
        }
        // A colon has cut the path if joining the next piece gives a file, or if that piece is no entry of its own.
        const bool cut = !next.empty()
            && (os::stampOf(path.utf8() + ":" + std::string(next))
                || (!os::stampOf(path) && next.find(',') == std::string_view::npos));
        if (cut) {
            add(Severity::Error,
                Text::tr("the path of %1 ends at its colon, after \"%2\"; a path can hold none, not even after a drive "
                         "letter",
                    kernel, path));
            return;
        }
        if (!path.empty() && !path.isAbsolute()) {
            add(Severity::Warning, Text::tr("is relative, so it starts at the application's working folder"), path);
        }
        checkFile(kernel, path);
    }

    void checkFile(const std::string& kernel, const Path& path)
    {
        const TreeFile* original = m_tree.fileOfKernel(kernel);
        if (!original) {
            add(Severity::Warning,
                Text::tr("the tree has no kernel %1; oneDNN says nothing of an entry that it never uses", kernel));
        }
        const auto bytes = os::readFile(path, runtime::maxSourceBytes);
        if (!bytes) {
            add(Severity::Error, Text::tr("the override of %1: %2", kernel, bytes.error().text()));
        } else if (m_tree.oneDnn || bytes->find('\0') != std::string::npos || trimmed(*bytes).empty() || original) {
            const std::string before = original ? original->text : "";
            Problems found =
                checkOverrideText(m_tree.oneDnn.value_or(OneDnnLayout()), before, {kernel}, {path, *bytes});
            std::ranges::move(found, std::back_inserter(m_problems));
        }
    }

    const SourceTree& m_tree;
    std::set<std::string> m_seen;
    Problems m_problems;
};

} // namespace

std::vector<VariableEntry> parseOverrideVariable(std::string_view value)
{
    std::vector<VariableEntry> entries;
    if (value.size() >= overrideVariableLimit) {
        return entries;
    }
    for (const std::string_view piece : split(value, ':')) {
        const std::size_t comma = piece.find(',');
        if (comma != std::string_view::npos
            && std::ranges::count(entries, piece.substr(0, comma), &VariableEntry::kernel) == 0) {
            entries.push_back({std::string(piece.substr(0, comma)), std::string(piece.substr(comma + 1))});
        }
    }
    return entries;
}

std::string overrideVariableOf(const std::vector<VariableEntry>& entries)
{
    return joined(entries, ":", [](const VariableEntry& entry) { return entry.kernel + "," + entry.path; });
}

std::string shellAssignment(std::string_view value)
{
    return std::string("export ") + overrideVariableName + "='" + joined(split(value, '\''), R"('\'')") + "'";
}

std::string assignedValue(std::string_view line)
{
    static const QRegularExpression assignment(
        R"x(\A\s*(?:export\s+)?runtime_kernel_overrides=(?:'(.*)'|"(.*)"|(.*?))\s*\z)x",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression forCommandPrompt(
        R"x(\A\s*set\s+(?|"runtime_kernel_overrides=(.*)"|runtime_kernel_overrides=(.*?))\s*\z)x");
    if (const auto set = forCommandPrompt.match(text::toQString(line)); set.hasMatch()) {
        return set.captured(1).toStdString();
    }
    const auto match = assignment.match(text::toQString(line));
    return match.hasMatch()
        ? (match.captured(1).replace(R"('\'')", "'") + match.captured(2) + match.captured(3)).toStdString()
        : std::string(line);
}

Problems checkOverrideVariable(const SourceTree& tree, std::string_view value)
{
    return VariableChecker(tree).check(value);
}

Problems checkOverrideText(const OneDnnLayout& layout, const std::string& original,
    const std::vector<std::string>& kernels, const SourceFile& replacement)
{
    const SourceLocation file{replacement.path};
    const std::string& text = replacement.text;
    if (trimmed(text).empty()) {
        return {
            {Severity::Error, Text::tr("is empty; an override replaces the whole file, so start from a copy"), file}};
    }
    if (text.find('\0') != std::string::npos) {
        return {{Severity::Error,
            Text::tr("holds a NUL byte, where oneDNN stops reading; it must be plain text, not UTF-16 or a binary"),
            file}};
    }
    Problems problems;
    // Without a oneDNN tree it is not known which headers there are.
    if (!layout.kernelRoot.empty()) {
        bool commented = false;
        for (std::uint64_t number = 0; const std::string_view line : split(text, '\n')) {
            checkIncludeLine(layout, line, commented, {.path = file.path, .line = ++number, .column = 1}, problems);
            commented = staysInComment(line, commented);
        }
    }
    const std::vector<std::string> defined = kernelsDefinedIn(text);
    const std::vector<std::string> definedBefore = kernelsDefinedIn(original);
    const std::vector<std::string> spelled = oneDnnKernelsIn(text);
    for (const std::string& kernel : kernels) {
        // A definition that is wrapped in macros is known only by oneDNN's looser pattern.
        const bool loosely = !original.empty() && std::ranges::count(definedBefore, kernel) == 0
            && std::ranges::count(spelled, kernel) > 0;
        if (!loosely && std::ranges::count(defined, kernel) == 0) {
            problems.push_back({Severity::Error, Text::tr("does not define the kernel %1", kernel), file});
        }
    }
    if (const auto group = oneDnnKernelsIn(original); group.size() > 1) {
        problems.push_back({Severity::Warning,
            Text::tr("its original defines several kernels (%1). If a primitive builds them together, only the first "
                     "one's entry counts, "
                     "and on the OpenCL runtime an override may fail.",
                joined(group, ", ")),
            file});
    }
    return problems;
}

} // namespace ks::kernels
