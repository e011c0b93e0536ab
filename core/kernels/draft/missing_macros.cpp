#include "core/kernels/draft/missing_macros.h"

#include "core/base/strings.h"
#include "core/kernels/sources/code_text.h"
#include "core/text/qt_text.h"

namespace ks::kernels {
namespace {

/// A condition that one define makes true, with the lines of its branch.
struct Branch {
    std::string macro;
    std::string value;
    QString text;
};

std::vector<Branch> branchesIn(const QString& code)
{
    static const QRegularExpression directive(R"(^\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*))");
    static const QRegularExpression condition(R"(^[\s(]*(?:defined[\s(]*)?([A-Za-z_]\w*)[\s)]*(?:==[\s(]*(\d+)[\s)]*)?(?:\|\|.*)?$)");
    std::vector<Branch> closed;
    std::vector<Branch> open;
    for (const QString& line : code.split('\n')) {
        const auto match = directive.match(line);
        const QString kind = match.captured(1);
        if (!open.empty() && kind.startsWith('e')) {
            closed.push_back(std::move(open.back()));
            open.pop_back();
        }
        if (kind.isEmpty() && !open.empty()) {
            open.back().text += line + '\n';
        } else if (!kind.isEmpty() && kind != "endif") {
            const auto parts = condition.match(kind == "ifndef" ? QString() : match.captured(2));
            open.push_back({parts.captured(1).toStdString(), parts.hasCaptured(2) ? parts.captured(2).toStdString() : "1"});
        }
    }
    // An extension's macro is the driver's to define.
    std::erase_if(closed, [](const Branch& branch) { return branch.macro.empty() || branch.macro.starts_with("cl_") || branch.macro.starts_with("__"); });
    std::ranges::stable_partition(closed, [](const Branch& branch) { return branch.text.contains("float") && !branch.text.contains("double"); });
    return closed;
}

bool isUsedAsType(const QString& name, const QString& code)
{
    return code.contains(QRegularExpression(R"((?<!define )\b)" + name + R"([ \t]+(?:const\s+)?[A-Za-z_]\w*\s*[=;,\[)]|\(\s*)" + name + R"(\s*\*\s*\))"));
}

std::string valueForMacro(const QString& name)
{
    static const QRegularExpression few("VEC|UNROLL|WPT|PER_|^VW");
    return name.contains(few) ? "4" : "16";
}

} // namespace

Defines guessMissingMacros(const Problems& diagnostics, const KernelLibrary& library)
{
    static const QRegularExpression missing(R"((unknown type name|undeclared identifier|identifier) ['"](\w+)['"])");
    QString code;
    for (const auto* files : {&library.headers, &library.sources}) {
        for (const SourceFile& file : *files) {
            code += codeOf(file.text) + '\n';
        }
    }
    const std::vector<Branch> branches = branchesIn(code);
    Defines types;
    Defines values;
    for (const Problem& problem : diagnostics) {
        const auto match = missing.match(text::toQString(problem.message.english()));
        const QString name = match.captured(2);
        if (problem.severity != Severity::Error || name.isEmpty()) {
            continue;
        }
        const QRegularExpression definition(QString(R"(#\s*define\s+%1\b|\btypedef\b[^;]*\b%1\s*;)").arg(name));
        const auto branch = std::ranges::find_if(branches, [&](const Branch& each) { return each.text.contains(definition); });
        const bool isType = match.captured(1).startsWith("unknown") || isUsedAsType(name, code);
        if (branch != branches.end()) {
            // One condition often defines several of the missing names.
            return {{branch->macro, branch->value}};
        }
        if (isType && (name == name.toUpper() || name.startsWith("real", Qt::CaseInsensitive) || name.contains("type", Qt::CaseInsensitive))) {
            types[name.toStdString()] = "float";
        } else if (name == name.toUpper()) {
            values[name.toStdString()] = valueForMacro(name);
        }
    }
    return types.empty() ? values : types;
}

} // namespace ks::kernels
