#include "core/caches/fixes/padding/size_model.h"

namespace ks::caches {

/// Only a column that nearly every step has can explain others. Of those, products are set aside first. The rest are
/// taken by falling number of different values, as a stride can only merge values, and each either follows from an
/// independent size or becomes one. The columns that only some steps have come last, and must all follow.
class SizeModel::Fitter {
public:
    Fitter(const Columns& columns, Limits limits)
        : m_columns(columns.varying())
        , m_steps(columns.stepCount())
        , m_limits(limits)
    {
        m_model.m_rules.resize(m_columns.size());
    }

    std::optional<SizeModel> run()
    {
        // A real network has a few for each resolution. It bounds the search for products.
        constexpr std::size_t mostCommonColumns = 128;
        std::vector<std::uint32_t> rare;
        for (std::uint32_t column = 0; column < m_columns.size(); ++column) {
            if (m_columns[column].steps.size() + m_limits.missingSteps < m_steps) {
                rare.push_back(column);
            } else if (m_common.size() < mostCommonColumns) {
                m_common.emplace(column, byStep(m_columns[column]));
            } else {
                return std::nullopt;
            }
        }
        for (const std::uint32_t column : commonByVariety()) {
            if (!explainAsProduct(column) && !explainAsStrided(column) && !makeIndependent(column)) {
                return std::nullopt;
            }
        }
        for (const std::uint32_t column : rare) {
            if (!explainAsCopy(column) && !explainAsProduct(column) && !explainAsStrided(column)) {
                return std::nullopt;
            }
        }
        return std::move(m_model);
    }

private:
    std::vector<Word> byStep(const Columns::Column& column) const
    {
        std::vector<Word> values(m_steps, missing);
        for (std::size_t index = 0; index < column.steps.size(); ++index) {
            values[column.steps[index]] = column.values[index];
        }
        return values;
    }

    std::vector<std::uint32_t> commonByVariety() const
    {
        std::map<std::uint32_t, std::pair<std::size_t, std::size_t>> variety;
        std::vector<std::uint32_t> order;
        for (const auto& common : m_common) {
            std::vector<Word> values = m_columns[common.first].values;
            std::ranges::sort(values);
            variety[common.first] = {values.size() - std::ranges::unique(values).size(), values.size()};
            order.push_back(common.first);
        }
        std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t column) { return variety.at(column); });
        return order;
    }

    /// Whether `holds` for the column's value and the step's number, in each step that has the column.
    template <class Holds>
    bool inEveryStep(std::uint32_t column, Holds holds) const
    {
        const Columns::Column& each = m_columns[column];
        for (std::size_t index = 0; index < each.steps.size(); ++index) {
            if (!holds(each.values[index], each.steps[index])) {
                return false;
            }
        }
        return true;
    }

    bool explainAsCopy(std::uint32_t column)
    {
        for (const auto& common : m_common) {
            const std::vector<Word>& other = common.second;
            if (inEveryStep(column, [&](Word value, std::size_t step) { return other[step] == value; })) {
                m_model.m_rules[column].sources = {common.first};
                return true;
            }
        }
        return false;
    }

    /// Batch times length, flattened; or batch, height and width.
    bool explainAsProduct(std::uint32_t column)
    {
        constexpr std::size_t mostDivisors = 16;
        std::vector<std::uint32_t> divisors;
        for (const auto& common : m_common) {
            const std::vector<Word>& other = common.second;
            const auto divides = [&](Word value, std::size_t step) {
                return other[step] == missing || (other[step] > 0 && value % other[step] == 0);
            };
            if (common.first != column && divisors.size() < mostDivisors && inEveryStep(column, divides)) {
                divisors.push_back(common.first);
            }
        }
        for (auto first = divisors.begin(); first != divisors.end(); ++first) {
            for (auto second = first; second != divisors.end(); ++second) {
                if (tryProduct(column, {*first, *second})) {
                    return true;
                }
                for (auto third = second; third != divisors.end(); ++third) {
                    if (tryProduct(column, {*first, *second, *third})) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    bool tryProduct(std::uint32_t column, std::initializer_list<std::uint32_t> factors)
    {
        Word constant = 0;
        std::size_t evidence = 0;
        const bool fits = inEveryStep(column, [&](Word value, std::size_t step) {
            Word product = 1;
            for (const std::uint32_t factor : factors) {
                const Word size = m_common.at(factor)[step];
                if (size == missing) {
                    return true;
                }
                product = saturatedProduct(product, size);
            }
            if (evidence++ == 0) {
                constant = value / product;
            }
            return constant > 0 && saturatedProduct(constant, product) == value;
        });
        if (fits && evidence > 1) {
            m_model.m_rules[column] = {factors, {.factor = constant}};
        }
        return fits && evidence > 1;
    }

    bool explainAsStrided(std::uint32_t column)
    {
        for (const std::uint32_t independent : m_model.m_independents) {
            const std::vector<Word>& source = m_common.at(independent);
            std::vector<Word> xs;
            std::vector<Word> ys;
            inEveryStep(column, [&](Word value, std::size_t step) {
                if (source[step] != missing) {
                    xs.push_back(source[step]);
                    ys.push_back(value);
                }
                return true;
            });
            if (const auto strided = fitStrided(xs, ys)) {
                m_model.m_rules[column] = {{independent}, *strided};
                return true;
            }
        }
        return false;
    }

    bool makeIndependent(std::uint32_t column)
    {
        m_model.m_independents.push_back(column);
        m_model.m_values.push_back(m_common.at(column));
        return m_model.m_independents.size() <= m_limits.independentSizes;
    }

    const std::vector<Columns::Column>& m_columns;
    std::size_t m_steps;
    Limits m_limits;
    /// The columns that nearly every step has, with their values by step.
    std::map<std::uint32_t, std::vector<Word>> m_common;
    SizeModel m_model;
};

std::optional<SizeModel> SizeModel::fit(const Columns& columns, Limits limits)
{
    return Fitter(columns, limits).run();
}

std::vector<Word> SizeModel::independentsIn(std::size_t step) const
{
    std::vector<Word> sizes;
    std::ranges::transform(m_values, std::back_inserter(sizes), [&](const auto& values) { return values[step]; });
    return sizes;
}

bool SizeModel::repeats(std::uint32_t column, std::size_t independent) const
{
    const Rule& rule = m_rules[column];
    return column == m_independents[independent]
        || (rule.sources == std::vector{m_independents[independent]} && rule.strided == Strided());
}

std::vector<Word> SizeModel::columnsFor(std::span<const Word> independents) const
{
    std::vector<std::optional<Word>> known(m_rules.size());
    for (std::size_t index = 0; index < independents.size(); ++index) {
        known[m_independents[index]] = independents[index];
    }
    std::vector<Word> values(m_rules.size());
    for (std::uint32_t column = 0; column < values.size(); ++column) {
        values[column] = evaluate(column, known);
    }
    return values;
}

Word SizeModel::evaluate(std::uint32_t column, std::vector<std::optional<Word>>& values) const
{
    if (values[column]) {
        return *values[column];
    }
    // The value counts as missing until it is computed, so that rules which refer to each other do not recurse forever.
    values[column] = missing;
    Word product = 1;
    for (const std::uint32_t source : m_rules[column].sources) {
        const Word size = evaluate(source, values);
        if (size == missing) {
            return missing;
        }
        product = saturatedProduct(product, size);
    }
    values[column] = std::max<Word>(m_rules[column].strided(product), 0);
    return *values[column];
}

} // namespace ks::caches
