#include "core/base/strings.h"
#include "core/kernels/draft/drafting.h"
#include "core/kernels/draft/scalar_roles.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/launch/launch_text.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

struct GuessRow {
    std::string name;
    std::string value;
    Text why;
};

Text fillingText(const MemoryGuess& memory)
{
    if (memory.isBlank) {
        return Text::tr("an output");
    }
    switch (memory.fillings.value()) {
    case Filling::Signed: return Text::tr("random values from -1 to 1");
    case Filling::Positive: return Text::tr("random positive values");
    case Filling::Indices:
    case Filling::FarIndices: return Text::tr("random indices");
    case Filling::RowPointers: return Text::tr("sorted, as row pointers");
    case Filling::Zeros: return Text::tr("zeros");
    case Filling::Few:
    case Filling::Plain: break;
    }
    return Text::tr("random values");
}

std::vector<GuessRow> guessRowsOf(const DraftResult& result)
{
    std::vector<GuessRow> rows;
    for (const auto& [name, value] : result.guessedMacros) {
        rows.push_back({name, value, Text::tr("the source needs this macro")});
    }
    LaunchGuess guess = result.guess;
    if (!guess.global.empty()) {
        rows.push_back({"global", joined(guess.global, ", "), Text::tr("from the kernel's indices")});
        rows.push_back({"local", sizeText(guess.local.value()),
            guess.local.chosen > 0 ? Text::tr("found by trying") : Text::tr("from the kernel's indices")});
    }
    for (const ScalarGuess* scalar : guess.scalars()) {
        rows.push_back({scalar->name, scalar->values.value(),
            scalar->values.chosen > 0 ? Text::tr("found by trying") : roleText(scalar->role)});
    }
    for (const auto& [name, memory] : guess.memory()) {
        if (memory->kind != MemoryGuess::Kind::Image) {
            rows.push_back({name, std::string(tensor::nameOf(memory->type.element)) + "[" + memory->count + "]",
                memory->kind == MemoryGuess::Kind::Local ? Text::tr("local memory") : fillingText(*memory)});
        }
    }
    return rows;
}

present::Cell boundsCell(const DraftTrials& trials)
{
    switch (trials.bounds) {
    case Bounds::Inside: return Text::tr("the first and the last work-group stay inside their buffers, under Oclgrind");
    case Bounds::InsideWhenSmaller: return Text::tr("checked under Oclgrind only at a smaller size");
    case Bounds::Stray:
        return {Text::tr("every guess reads or writes outside its memory; Check shows where"), Severity::Warning};
    case Bounds::Unknown: break;
    }
    if (trials.whyUnknown.empty()) {
        return Text::tr("not known, so the inputs are kept large");
    }
    return Text::tr("not known, so the inputs are kept large: %1", trials.whyUnknown);
}

void judgeDraft(present::Report& shown, const std::string& kernel, const DraftTrials& trials)
{
    const GuessOutcome& outcome = trials.outcome;
    shown.severity = Severity::Warning;
    if (outcome.failure) {
        shown.headline = Text::tr("No guess for %1 runs: %2", kernel, *outcome.failure);
        return;
    }
    if (outcome.outputs.empty()) {
        shown.headline = Text::tr("The draft of %1 runs, but writes nothing; correct its values", kernel);
        return;
    }
    std::vector<Text> parts;
    bool isFull = true;
    for (const WrittenBuffer& output : outcome.outputs) {
        const double share = static_cast<double>(output.written) / static_cast<double>(output.count);
        parts.push_back(Text::tr("%1 of %2", present::percentText(share), output.name));
        if (output.finiteShare < 0.9) {
            parts.back() = Text::tr("%1 (not finite)", parts.back());
        } else if (output.isConstant) {
            parts.back() = Text::tr("%1 (nearly constant)", parts.back());
        }
        isFull = isFull && share >= 0.9 && output.finiteShare >= 0.9 && !output.isConstant;
    }
    shown.headline = Text::tr("The draft of %1 writes %2", kernel, present::phrases(parts));
    if (isFull && trials.bounds != Bounds::Stray) {
        shown.severity = Severity::None;
    }
    shown.facts.push_back({Text::tr("Bounds"), boundsCell(trials)});
}

} // namespace

present::Report report(const DraftResult& result)
{
    const LaunchGuess& guess = result.guess;
    present::Report shown{
        Text::tr("The draft of %1 was not tried, as %2", guess.kernel, result.whyUntried), Severity::Note};
    if (const auto& trials = result.trials) {
        const std::string triedSize = std::to_string(guess.size);
        const std::string writtenSize = result.givenSize.value_or(triedSize);
        Text size = Text::tr("%1 = %2", draftSizeName, writtenSize);
        if (!trials->outcome.outputs.empty() && (trials->followsSize || writtenSize == triedSize)) {
            size = trials->followsSize ? Text::tr("%1; all sizes follow it", size)
                                       : Text::tr("%1; the sizes hold only for this value", size);
        }
        shown.facts.push_back({Text::tr("Size"), size});
        judgeDraft(shown, guess.kernel, *trials);
        Text tried = Text::plural("%n launches on %1", "%n launch on %1", trials->launches, trials->device);
        if (writtenSize != triedSize) {
            tried =
                Text::tr("%1; what they showed is for %2 = %3, and not for your size", tried, draftSizeName, triedSize);
        }
        shown.facts.push_back({Text::tr("Tried"), tried});
    }
    shown.facts.push_back({Text::tr("Caution"),
        Text::tr("every value is a guess; hold them against the program that launches the kernel")});
    shown.tables.push_back(present::TableOf<GuessRow>("guesses", Text::tr("Guesses"), guessRowsOf(result))
            .words(Text::tr("Name"), &GuessRow::name)
            .code(Text::tr("Value"), &GuessRow::value)
            .words(Text::tr("Why"), &GuessRow::why)
            .build(Text::tr("Nothing was guessed but the tensors' shapes.")));
    return shown;
}

} // namespace ks::kernels
