#include "core/artifacts/om/pairing.h"

#include "core/descriptor/shorthand.h"

#include <deque>
#include <map>

namespace ks::artifacts::om {

// atc numbers the operators that it invents anew on each run, so an equal name can mean another operator. Pairs start
// from the names that are not invented, and from the inputs and outputs. They then spread up to the producers, and
// only when that is exhausted one step down to the consumers, since a producer is certain and a consumer is a guess.

namespace {

/// Where an operator's output goes.
struct Use {
    std::size_t consumer = 0;
    std::size_t output = 0;
    std::size_t input = 0;
};

std::vector<std::vector<Use>> usesIn(const Model& model)
{
    std::vector<std::vector<Use>> uses(model.operators.size());
    for (std::size_t consumer = 0; consumer < model.operators.size(); ++consumer) {
        const auto& inputs = model.operators[consumer].inputs;
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            if (inputs[input]) {
                uses[inputs[input]->op].push_back({consumer, inputs[input]->output, input});
            }
        }
    }
    return uses;
}

std::string storedTensorsText(const std::vector<Tensor>& tensors)
{
    std::vector<tensor::TensorDesc> described;
    for (const Tensor& each : tensors) {
        described.push_back(describe(each));
        described.back().shapeRange.clear();
    }
    return descriptor::briefText(described);
}

class OperatorPairer {
public:
    OperatorPairer(const Model& before, const Model& after)
        : m_before(before)
        , m_after(after)
        , m_usesBefore(usesIn(before))
        , m_usesAfter(usesIn(after))
    {
        m_pairing.inAfter.resize(before.operators.size());
        m_pairing.inBefore.resize(after.operators.size());
    }

    Pairing run() &&
    {
        using Key = std::optional<std::string>;
        pairInOrder([](const Operator& each) { return isInventedName(each.op->name) ? Key() : Key(each.op->name); });
        pairInOrder(
            [](const Operator& each) { return isInput(*each.op) || each.op->type == "NetOutput" ? Key("") : Key(); });
        spread();
        pairInOrder([](const Operator& each) {
            const bool hasInput = std::ranges::any_of(each.inputs, [](const auto& port) { return port.has_value(); });
            return hasInput ? Key() : Key(storedTensorsText(each.op->outputs));
        });
        spread();
        return std::move(m_pairing);
    }

private:
    bool tryToPair(std::size_t before, std::size_t after)
    {
        if (m_pairing.inAfter[before] || m_pairing.inBefore[after]
            || m_before.operators[before].op->type != m_after.operators[after].op->type) {
            return false;
        }
        m_pairing.inAfter[before] = after;
        m_pairing.inBefore[after] = before;
        m_paired.push_back(before);
        return true;
    }

    /// Pairs, in graph order, those that are left and have one key. An operator without a key is left out.
    template <class KeyOf>
    void pairInOrder(const KeyOf& keyOf)
    {
        std::map<std::tuple<std::size_t, std::string_view, std::string>, std::deque<std::size_t>> waiting;
        for (std::size_t index = 0; index < m_after.operators.size(); ++index) {
            const Operator& each = m_after.operators[index];
            if (auto key = m_pairing.inBefore[index] ? std::nullopt : keyOf(each)) {
                waiting[{each.table, each.op->type, std::move(*key)}].push_back(index);
            }
        }
        for (std::size_t index = 0; index < m_before.operators.size(); ++index) {
            const Operator& each = m_before.operators[index];
            if (auto key = m_pairing.inAfter[index] ? std::nullopt : keyOf(each)) {
                pairWithFirst(index, waiting[{each.table, each.op->type, std::move(*key)}]);
            }
        }
    }

    void pairWithFirst(std::size_t before, std::deque<std::size_t>& candidates)
    {
        for (; !candidates.empty() && !m_pairing.inAfter[before]; candidates.pop_front()) {
            tryToPair(before, candidates.front());
        }
    }

    void spread()
    {
        while (m_nextDown < m_paired.size()) {
            for (; m_nextUp < m_paired.size(); ++m_nextUp) {
                pairProducers(m_paired[m_nextUp]);
            }
            for (const std::size_t end = m_paired.size(); m_nextDown < end; ++m_nextDown) {
                pairConsumers(m_paired[m_nextDown]);
            }
        }
    }

    void pairProducers(std::size_t before)
    {
        const auto& first = m_before.operators[before].inputs;
        const auto& second = m_after.operators[*m_pairing.inAfter[before]].inputs;
        for (std::size_t input = 0; input < std::min(first.size(), second.size()); ++input) {
            if (first[input] && second[input]) {
                tryToPair(first[input]->op, second[input]->op);
            }
        }
    }

    void pairConsumers(std::size_t before)
    {
        std::map<std::tuple<std::size_t, std::size_t, std::string_view>, std::deque<std::size_t>> waiting;
        for (const Use& use : m_usesAfter[*m_pairing.inAfter[before]]) {
            waiting[{use.output, use.input, m_after.operators[use.consumer].op->type}].push_back(use.consumer);
        }
        for (const Use& use : m_usesBefore[before]) {
            pairWithFirst(use.consumer, waiting[{use.output, use.input, m_before.operators[use.consumer].op->type}]);
        }
    }

    const Model& m_before;
    const Model& m_after;
    std::vector<std::vector<Use>> m_usesBefore;
    std::vector<std::vector<Use>> m_usesAfter;
    Pairing m_pairing;
    /// Operators of `before`, in the order in which they were paired, and how many have been spread from each way.
    std::vector<std::size_t> m_paired;
    std::size_t m_nextUp = 0;
    std::size_t m_nextDown = 0;
};

} // namespace

Pairing pairOperators(const Model& before, const Model& after)
{
    return OperatorPairer(before, after).run();
}

bool isReshaped(const Op& before, const Op& after)
{
    return storedTensorsText(before.inputs) != storedTensorsText(after.inputs)
        || storedTensorsText(before.outputs) != storedTensorsText(after.outputs);
}

} // namespace ks::artifacts::om
