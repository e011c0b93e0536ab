#include "core/kernels/verify/value_report.h"

#include "core/base/strings.h"
#include "core/present/units.h"

#include <bit>
#include <cmath>

namespace ks::kernels {
namespace {

/// One buffer as far as it was read back, beside what was expected of it.
class Values {
public:
    Values(const std::shared_ptr<const VerifiedRun>& run, std::size_t index)
        : m_plan(present::partOfShared(run, run->launch.plan.buffers[index]))
        , m_got(run->ran.buffers[index].bytes)
    {
        if (run->ran.buffers[index].mismatches.value_or(tensor::Mismatches()).count > 0) {
            const runtime::Contents& wanted = m_plan->expected->values;
            m_wanted = wanted.data
                ? wanted.data
                : std::make_shared<const std::string>(runtime::materialise(wanted, m_plan->type, count()));
        }
    }

    const runtime::BufferPlan& plan() const { return *m_plan; }
    std::size_t count() const { return m_got.size() / tensor::sizeOf(m_plan->type); }
    tensor::Number at(std::size_t index) const { return tensor::loadElement(m_plan->type, gotElement(index)); }

    bool anyWrong() const { return m_wanted != nullptr; }

    bool isWrong(std::size_t index) const
    {
        return m_wanted
            && !tensor::elementPasses(m_plan->type, gotElement(index), m_plan->expectedType(), wantedElement(index),
                m_plan->expected->tolerance);
    }

    present::Cell got(std::size_t index) const
    {
        return cellOf(m_plan->type, gotElement(index), isWrong(index) ? Severity::Error : Severity::None);
    }
    /// For a wrong element.
    present::Cell wanted(std::size_t index) const
    {
        return cellOf(m_plan->expectedType(), wantedElement(index), Severity::None);
    }

    std::string nameOf(std::uint64_t index) const
    {
        return present::Buffer{.name = m_plan->name, .shape = m_plan->shape}.nameOf(index);
    }

private:
    const char* gotElement(std::size_t index) const { return &m_got[index * tensor::sizeOf(m_plan->type)]; }
    const char* wantedElement(std::size_t index) const
    {
        return &(*m_wanted)[index * tensor::sizeOf(m_plan->expectedType())];
    }

    static present::Cell cellOf(tensor::ElementType type, const char* element, Severity severity)
    {
        const tensor::Number value = tensor::loadElement(type, element);
        present::Cell cell(tensor::elementText(type, element), severity);
        return std::isnan(value) ? cell : std::move(cell).sortedBy(value);
    }

    std::shared_ptr<const runtime::BufferPlan> m_plan;
    std::string_view m_got;
    /// Only where some are wrong.
    std::shared_ptr<const std::string> m_wanted;
};

present::Table valueTable(const std::vector<Values>& buffers)
{
    present::Table table{valueTableName, Text::tr("Values"), Text::tr("The launch has no buffers.")};
    table.columns.push_back(
        {Text::of("#"), present::ColumnStyle::Numeric, [](std::size_t row) { return present::Cell(row); }});
    for (const Values& values : buffers) {
        table.rows = std::max(table.rows, values.count());
        table.columns.push_back({Text::of(values.plan().name), present::ColumnStyle::Numeric,
            [values](std::size_t row) { return row < values.count() ? values.got(row) : present::Cell(); }});
    }
    return table;
}

present::Table wrongTable(const std::vector<Values>& buffers)
{
    using Element = std::pair<std::uint32_t, std::uint32_t>;
    std::vector<Element> wrong;
    for (std::size_t buffer = 0; buffer < buffers.size(); ++buffer) {
        for (std::size_t index = 0; index < buffers[buffer].count(); ++index) {
            if (buffers[buffer].isWrong(index)) {
                wrong.emplace_back(buffer, index);
            }
        }
    }
    return present::TableOf<Element>("wrong", Text::tr("Wrong"), std::move(wrong))
        .code(Text::tr("Element"),
            [buffers](const Element& each) {
                return present::Cell(buffers[each.first].nameOf(each.second)).sortedBy(each.second);
            })
        .number(Text::tr("Is"), [buffers](const Element& each) { return buffers[each.first].got(each.second); })
        .number(
            Text::tr("Expected"), [buffers](const Element& each) { return buffers[each.first].wanted(each.second); })
        .build(Text::tr("The wrong elements lie past the part that is shown. Save the buffers to see them."));
}

present::Buffer bufferOf(const Values& values)
{
    const runtime::BufferPlan& plan = values.plan();
    present::Buffer buffer{.name = plan.name,
        .shape = plan.shape,
        .count = values.count(),
        .value = [values](std::size_t index) { return values.at(index); },
        .cell = [values](std::size_t index) { return values.got(index); }};
    if (values.anyWrong()) {
        buffer.isWrong = [values](std::size_t index) { return values.isWrong(index); };
        buffer.expected = [values](std::size_t index) { return values.wanted(index); };
    }
    if (plan.image) {
        buffer.channels = plan.image->channels() > 1 ? nameAt(plan.image->order, runtime::channelOrderNames) : "R";
    }
    if (plan.type == tensor::ElementType::U8) {
        buffer.white = UINT8_MAX;
    } else if (plan.image && plan.image->type == runtime::ChannelType::Unorm16) {
        buffer.white = UINT16_MAX;
    }
    return buffer;
}

/// Buffers come in this order: faulty ones, verified ones, other outputs, inputs.
int interestRankOf(const VerifiedRun& run, std::size_t buffer)
{
    if (!run.faultsOf(buffer).empty()) {
        return 0;
    }
    if (run.ran.buffers[buffer].mismatches) {
        return 1;
    }
    return run.ran.buffers[buffer].writable ? 2 : 3;
}

} // namespace

void keepShownPart(VerifiedRun& run)
{
    for (runtime::BufferOutcome& buffer : run.ran.buffers) {
        buffer.bytes.resize(std::min(buffer.bytes.size(), shownBytesOfBuffer));
        buffer.bytes.shrink_to_fit();
    }
}

void addValues(present::Report& report, const std::shared_ptr<const VerifiedRun>& run)
{
    std::vector<Values> buffers;
    std::multimap<int, std::size_t> byInterest;
    for (std::size_t index = 0; index < run->ran.buffers.size(); ++index) {
        if (buffers.emplace_back(run, index).count() > 0) {
            byInterest.emplace(interestRankOf(*run, index), index);
        }
    }
    if (run->verified() == false) {
        report.tables.push_back(wrongTable(buffers));
    }
    report.tables.push_back(valueTable(buffers));
    for (const auto& [interest, index] : byInterest) {
        report.buffers.push_back(bufferOf(buffers[index]));
    }
}

} // namespace ks::kernels
