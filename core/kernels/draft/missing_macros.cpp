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
    /// Counts the `#if`s of the code. Its `#elif`s and its `#else` have the same number.
    int chain = 0;
    bool isNegated = false;
};

std::vector<Branch> branchesIn(const QString& code)
{
    static const QRegularExpression directive(R"(^\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*))");
    static const QRegularExpression condition(
        R"(^[\s(]*(?:defined[\s(]*)?([A-Za-z_]\w*)[\s)]*(?:==[\s(]*(\d+)[\s)]*)?(?:\|\|.*)?$)");
    std::vector<Branch> closed;
    std::vector<Branch> open;
    int chains = 0;
    for (const QString& line : code.split('\n')) {
        const auto match = directive.match(line);
        const QString kind = match.captured(1);
        int chain = kind.startsWith("if") ? ++chains : 0;
        if (!open.empty() && kind.startsWith('e')) {
            chain = open.back().chain;
            closed.push_back(std::move(open.back()));
            open.pop_back();
        }
        if (kind.isEmpty() && !open.empty()) {
            open.back().text += line + '\n';
        } else if (!kind.isEmpty() && kind != "endif") {
            const auto parts = condition.match(match.captured(2));
            open.push_back({.macro = parts.captured(1).toStdString(),
                .value = parts.hasCaptured(2) ? parts.captured(2).toStdString() : "1",
                .chain = chain,
                .isNegated = kind == "ifndef"});
        }
    }
    std::ranges::stable_partition(
        closed, [](const Branch& branch) { return branch.text.contains("float") && !branch.text.contains("double"); });
    return closed;
}

/// An extension's macro is the driver's to define.
bool isOursToDefine(const Branch& branch)
{
    return !branch.macro.empty() && !branch.macro.starts_with("cl_") && !branch.macro.starts_with("__");
}

bool isUsedAsType(const QString& name, const QString& code)
{
    return code.contains(QRegularExpression(
        R"((?<!define )\b)" + name + R"([ \t]+(?:const\s+)?[A-Za-z_]\w*\s*[=;,\[)]|\(\s*)" + name + R"(\s*\*\s*\))"));
}

std::string valueForMacro(const QString& name)
{
    static const QRegularExpression few("VEC|UNROLL|WPT|PER_|^VW");
    return name.contains(few) ? "4" : "16";
}

/// What avoids an `#error` with this message: the macro whose absence it is for, or another branch of its `#if`.
Defines avoidingError(const QString& message, const std::vector<Branch>& branches)
{
    const QRegularExpression directive(R"(#\s*error\s+)" + QRegularExpression::escape(message.section('"', 0, 0)));
    for (const Branch& failing : branches) {
        if (!failing.text.contains(directive)) {
            continue;
        }
        if (failing.isNegated && isOursToDefine(failing)) {
            const QString name = text::toQString(failing.macro);
            return {{failing.macro, name.contains("TYPE") ? "float" : valueForMacro(name)}};
        }
        const auto other = std::ranges::find_if(branches, [&](const Branch& each) {
            return each.chain == failing.chain && &each != &failing && !each.isNegated && isOursToDefine(each);
        });
        if (other != branches.end() && failing.macro.empty()) {
            return {{other->macro, other->value}};
        }
    }
    return {};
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
        if (problem.severity != Severity::Error) {
            continue;
        }
        if (name.isEmpty()) {
            if (Defines avoiding = avoidingError(text::toQString(problem.message.english()), branches);
                !avoiding.empty()) {
                return avoiding;
            }
            continue;
        }
        const QRegularExpression definition(QString(R"(#\s*define\s+%1\b|\btypedef\b[^;]*\b%1\s*;)").arg(name));
        const auto branch = std::ranges::find_if(branches, [&](const Branch& each) {
            return !each.isNegated && isOursToDefine(each) && each.text.contains(definition);
        });
        const bool isType = match.captured(1).startsWith("unknown") || isUsedAsType(name, code);
        if (branch != branches.end()) {
            // One condition often defines several of the missing names.
            return {{branch->macro, branch->value}};
        }
        if (isType
            && (name == name.toUpper() || name.startsWith("real", Qt::CaseInsensitive)
                || name.contains("type", Qt::CaseInsensitive))) {
            types[name.toStdString()] = "float";
        } else if (name == name.toUpper()) {
            values[name.toStdString()] = valueForMacro(name);
        }
    }
    return types.empty() ? values : types;
}

} // namespace ks::kernels
