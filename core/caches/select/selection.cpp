// An op package is searched as its runtime does: first by the call's simplified key, then row by row through the
// operator's own index, which is where a static key would lead. If neither finds a binary, the keys or rows with the
// fewest differences are kept as the nearest.

#include "core/caches/select/selection.h"

#include "core/base/strings.h"
#include "core/caches/select/static_key.h"

#include <set>

namespace ks::caches {
namespace {

constexpr std::size_t mostNear = 8;

std::vector<std::string> operatorsLike(const artifacts::ChipIndex& package, const std::string& type)
{
    std::vector<std::string> names;
    for (const auto& op : package.operators) {
        const std::string name = lowered(op.first);
        if (names.size() < mostNear && (contains(name, lowered(type)) || lowered(type).starts_with(name))) {
            names.push_back(op.first);
        }
    }
    return names;
}

void addMatch(Selection& selection, Selection::Match match)
{
    const auto isSame = [&](const Selection::Match& other) {
        return other.binary == match.binary && other.outputs == match.outputs;
    };
    if (std::ranges::count(selection.binaries, match.binary) == 0) {
        selection.binaries.push_back(match.binary);
    }
    if (std::ranges::none_of(selection.matches, isSame)) {
        selection.matches.push_back(std::move(match));
    }
}

/// A call that leaves out its outputs is a question about its inputs, so what it does not say is no difference.
void dropWhatIsNotAsked(std::vector<descriptor::Difference>& differences)
{
    std::erase_if(differences, [](const descriptor::Difference& each) {
        return each.output
            || (each.field == descriptor::Field::Attribute && (each.entry.isNull() || each.request.isNull()));
    });
}

std::string knownPartOf(artifacts::SimplifiedKey key)
{
    std::erase_if(key.tensors, [](const artifacts::KeyTensor& tensor) { return tensor.output; });
    key.attributes.clear();
    return artifacts::keyText(key);
}

void trySimplifiedKey(const artifacts::PackagedOperator& op, Selection& selection)
{
    const auto serve = [&](const std::vector<std::string>& paths, const artifacts::SimplifiedKey& key) {
        selection.verdict = Selection::Verdict::BySimplifiedKey;
        for (const std::string& path : paths) {
            addMatch(selection, {path, artifacts::descriptorOf(key).outputs});
        }
    };
    const artifacts::SimplifiedKey asked = artifacts::keyFor(selection.call, op);
    selection.key = selection.outputsOmitted ? knownPartOf(asked) : artifacts::keyText(asked);
    if (!selection.call.key.empty()) {
        selection.key = selection.call.key;
    }
    if (const auto found = op.binariesByKey.find(selection.key);
        found != op.binariesByKey.end() && !selection.outputsOmitted) {
        serve(found->second, asked);
        return;
    }
    for (const auto& [text, paths] : op.binariesByKey) {
        const auto key = artifacts::parseSimplifiedKey(text, op);
        if (!key) {
            continue;
        }
        std::vector<descriptor::Difference> differences = artifacts::differencesBetween(*key, asked);
        if (selection.outputsOmitted) {
            dropWhatIsNotAsked(differences);
        }
        if (selection.outputsOmitted && differences.empty()) {
            serve(paths, *key);
        } else {
            selection.nearest.push_back({text, artifacts::descriptorOf(*key), std::move(differences)});
        }
    }
}

/// Of two such rows, both look-ups only ever reach the first.
bool serveTheSameCalls(const artifacts::PrebuiltBinary& first, const artifacts::PrebuiltBinary& second)
{
    return first.index == second.index && first.descriptor == second.descriptor && first.modes == second.modes
        && first.deterministic == second.deterministic && first.int64Mode == second.int64Mode
        && (!first.isForAclnnOnly() || second.isForAclnnOnly());
}

/// Returns the rows that fit the call.
std::vector<const artifacts::PrebuiltBinary*> compareRows(const artifacts::PackagedOperator& op, Selection& selection)
{
    const bool keysAreKnown = !selection.nearest.empty();
    std::vector<const artifacts::PrebuiltBinary*> fitting;
    for (const artifacts::PrebuiltBinary& row : op.binaries) {
        auto differences = staticDifferences(row, selection.call);
        if (selection.outputsOmitted) {
            dropWhatIsNotAsked(differences);
        }
        const auto hidesRow = [&](const artifacts::PrebuiltBinary* earlier) {
            return serveTheSameCalls(*earlier, row);
        };
        if (differences.empty() && std::ranges::none_of(fitting, hidesRow)) {
            fitting.push_back(&row);
        } else if (!differences.empty() && !keysAreKnown) {
            selection.nearest.push_back({row.path, row.descriptor, std::move(differences)});
        }
    }
    return fitting;
}

std::string listedStaticKey(const artifacts::PrebuiltBinary& row, std::size_t mode)
{
    const std::string digest = staticKeyOf(row, mode);
    return std::ranges::count(row.staticKeys, digest) > 0 ? digest : "";
}

void tryRows(const artifacts::PackagedOperator& op, Selection& selection)
{
    const bool foundByKey = !selection.binaries.empty();
    const std::vector<const artifacts::PrebuiltBinary*> fitting = compareRows(op, selection);
    for (const artifacts::PrebuiltBinary* row : fitting) {
        if (!foundByKey || (selection.outputsOmitted && !row->hasSimplifiedKey)) {
            addMatch(selection, {row->path, row->descriptor.outputs, row->isForAclnnOnly()});
        }
    }
    if (selection.binaries.empty()) {
        return;
    }
    if (!foundByKey) {
        selection.verdict = std::ranges::all_of(fitting, &artifacts::PrebuiltBinary::isForAclnnOnly)
            ? Selection::Verdict::ByRow
            : Selection::Verdict::ByStaticKey;
    }
    // The digest covers the outputs, so it is not known without them.
    const auto first = std::ranges::find(fitting, selection.binaries.front(), &artifacts::PrebuiltBinary::path);
    if (first != fitting.end() && !selection.outputsOmitted) {
        selection.staticKey = listedStaticKey(**first, selection.call.mode);
    }
}

bool hasOutputs(const artifacts::PackagedOperator& op)
{
    // An old index lists no parameters at all.
    return !op.outputs.empty() || op.inputs.empty();
}

bool isOnlySummary(const artifacts::ChipIndex& package)
{
    return std::ranges::all_of(package.operators, [](const auto& op) { return op.second.binaries.empty(); });
}

/// The closest first, and each signature once, though it has a key for every mode.
void rank(std::vector<Selection::Near>& nearest)
{
    std::ranges::stable_sort(nearest, {}, [](const Selection::Near& each) { return each.differences.size(); });
    std::vector<Selection::Near> kept;
    for (Selection::Near& each : nearest) {
        if (kept.size() < mostNear && std::ranges::count(kept, each.signature, &Selection::Near::signature) == 0) {
            kept.push_back(std::move(each));
        }
    }
    nearest = std::move(kept);
}

} // namespace

Selection matchBinaries(const artifacts::ChipIndex& package, const artifacts::PackageCall& call)
{
    const auto found = package.operators.find(call.descriptor.opType);
    if (found == package.operators.end()) {
        return {.call = call,
            .key = call.key.empty() ? artifacts::keyText(artifacts::keyFor(call, {})) : call.key,
            .similarOperators = operatorsLike(package, call.descriptor.opType),
            .onlySummaryRead = isOnlySummary(package)};
    }
    const artifacts::PackagedOperator& op = found->second;
    Selection selection{Selection::Verdict::NoSuchSignature, call};
    selection.outputsOmitted = call.key.empty() && call.descriptor.outputs.empty() && hasOutputs(op);
    trySimplifiedKey(op, selection);
    tryRows(op, selection);
    if (selection.binaries.empty()) {
        // Keys in the operator's own text can only be listed.
        for (auto key = op.binariesByKey.begin();
            op.keyMode == 2 && op.binaries.empty() && key != op.binariesByKey.end(); ++key) {
            selection.nearest.push_back(
                {key->first, {key->first.substr(key->first.find('/', key->first.find("p=")) + 1)}});
        }
        rank(selection.nearest);
        selection.onlySummaryRead = op.binaries.empty();
        return selection;
    }
    selection.nearest.clear();
    return selection;
}

} // namespace ks::caches
