#include "core/kernels/draft/kernel_reading.h"

#include "core/base/expression.h"
#include "core/kernels/sources/code_text.h"
#include "core/text/qt_text.h"

#include <set>

namespace ks::kernels {
namespace {

std::uint64_t lengthIn(const QString& expression)
{
    return static_cast<std::uint64_t>(std::max<std::int64_t>(0, evaluate(expression.toStdString(), {}).value_or(0)));
}

QString withoutQualifiers(QString code)
{
    static const QRegularExpression qualifier(
        R"(\b(?:__)?(?:global|const|constant|volatile|restrict|private)(?:__)?\b)");
    return code.remove(qualifier);
}

/// The pointer, and every variable that is assigned from one of them.
QStringList aliasesOf(const QString& pointer, const QString& code)
{
    static const QRegularExpression assignment(R"(\*\s*(\w+)\s*=[^;=]*)");
    QStringList aliases{pointer};
    for (const auto& match : assignment.globalMatch(code)) {
        if (match.captured().section('=', 1).contains(
                QRegularExpression(R"(^[^\[]*\b(?:)" + aliases.join('|') + R"()\b(?!\s*\[))"))) {
            aliases << match.captured(1);
        }
    }
    return aliases;
}

} // namespace

KernelReading::KernelReading(std::string_view program, const std::string& kernel)
    : m_program(codeOf(program))
    , m_code(reachedFrom(text::toQString(kernel), definitionsIn(m_program)))
{
    // A macro may have made the kernel's name.
    if (m_code.isEmpty()) {
        m_code = m_program;
    }
    static const QRegularExpression call(
        R"(\bget_(global_id|local_id|group_id|global_size|num_groups)\s*\(\s*([012])?)");
    for (const auto& match : call.globalMatch(m_code)) {
        AxisUse& axis = m_axes.at(match.captured(2).toUInt());
        const QString function = match.captured(1);
        axis.globalId = axis.globalId || function == "global_id";
        axis.localId = axis.localId || function == "local_id";
        axis.groupId = axis.groupId || function == "group_id";
        axis.gridSize = axis.gridSize || !function.endsWith("_id");
    }
}

bool KernelReading::has(const QString& pattern, const std::string& name) const
{
    return m_code.contains(QRegularExpression(pattern.arg(QRegularExpression::escape(text::toQString(name)))));
}

std::vector<runtime::WorkSize> KernelReading::localArrays() const
{
    static const QRegularExpression array(R"(\b(?:__)?local\b[\w\s]+\[([^\]]+)\]\s*(?:\[([^\]]+)\])?)");
    std::vector<runtime::WorkSize> arrays;
    for (const auto& match : array.globalMatch(m_code)) {
        arrays.push_back({lengthIn(match.captured(1))});
        if (match.hasCaptured(2)) {
            arrays.back().push_back(lengthIn(match.captured(2)));
        }
    }
    return arrays;
}

bool KernelReading::isBound(const std::string& scalar) const
{
    return has(R"((?:(?<!<)<=?|>=|%|/)[\s(]*(?:(?:u?int|u?long|size_t)\)[\s(]*)?(?:\w+\.)*\b%1\b)", scalar);
}

bool KernelReading::picksMode(const std::string& scalar) const
{
    return has(R"(\b%1\s*(?:[=!]=|\?)|\b(?:switch|if)\s*\(\s*!?\s*%1\s*\))", scalar)
        && !has(R"(\b%1\s*\*|\*\s*%1\b)", scalar);
}

bool KernelReading::holdsIndices(const std::string& buffer) const
{
    if (has(R"(\[[^\];]*\b%1\s*\[)", buffer)) {
        return true;
    }
    const QRegularExpression load(
        R"((\w+)\s*=[^;=]*\b)" + QRegularExpression::escape(text::toQString(buffer)) + R"(\b)");
    std::set<std::string> loadedInto;
    for (const auto& match : load.globalMatch(m_code)) {
        loadedInto.insert(match.captured(1).toStdString());
    }
    return std::ranges::any_of(loadedInto,
        [this](const std::string& name) { return has(R"(\[[^\];]*\b%1\b|\b%1\s*\*\s*(?:nb|ld|stride))", name); });
}

bool KernelReading::holdsRowPointers(const std::string& buffer) const
{
    return has(R"((?s)(?:=|<)\s*\b%1\s*\[\s*(\w+)\s*\]\s*;.*(?:=|<)\s*\b%1\s*\[\s*\g{1}\s*\+\s*1\s*\]\s*;)", buffer);
}

std::string KernelReading::castOf(const std::string& pointer) const
{
    static const QRegularExpression cast(R"(\(\s*(\w+)\s*\*\s*\)(?=[\s(&]*(?:\([\w\s]+\*\s*\)[\s(&]*)*(\w+)))");
    const QString code = withoutQualifiers(m_code);
    const QStringList aliases = aliasesOf(text::toQString(pointer), code);
    std::map<QString, int> counts;
    for (const auto& match : cast.globalMatch(code)) {
        if (aliases.contains(match.captured(2)) && !QStringList{"char", "uchar", "void"}.contains(match.captured(1))) {
            ++counts[match.captured(1)];
        }
    }
    const auto most = std::ranges::max_element(
        counts, {}, [](const auto& each) { return std::pair(each.second, each.first == "float"); });
    return most != counts.end() ? most->first.toStdString() : "";
}

std::vector<DeclaredMember> KernelReading::membersOf(const std::string& type) const
{
    static const QRegularExpression declaration(
        R"(^\s*([\w\s]*?\w)\s+((?:\w+\s*(?:\[[^\]]+\]\s*)?,\s*)*\w+\s*(?:\[[^\]]+\]\s*)?)$)");
    const QString name = QRegularExpression::escape(text::toQString(type).section(' ', -1));
    const auto definition =
        QRegularExpression(QString(R"(\bstruct\s+%1\s*\{([^{}]*)\}|\bstruct\s*\w*\s*\{([^{}]*)\}\s*%1\s*;)").arg(name))
            .match(m_program);
    std::vector<DeclaredMember> members;
    for (const QString& line :
        withoutQualifiers(definition.captured(1) + definition.captured(2)).trimmed().split(';', Qt::SkipEmptyParts)) {
        const auto match = declaration.match(line);
        if (!match.hasMatch()) {
            return {};
        }
        for (const QString& each : match.captured(2).split(',')) {
            members.push_back(
                {match.captured(1).simplified().toStdString(), each.section('[', 0, 0).trimmed().toStdString()});
            if (each.contains('[')) {
                members.back().length = lengthIn(each.section('[', 1).section(']', 0, 0));
            }
        }
    }
    return members;
}

} // namespace ks::kernels
