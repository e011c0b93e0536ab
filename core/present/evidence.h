#pragma once

#include "core/base/text.h"

#include <algorithm>

namespace ks::present {

/// How a figure of an answer is known, the firmest first. Word a figure by a switch over this with no default, so that
/// no kind can borrow the words of another.
enum class Evidence : std::uint8_t {
    /// The file states it.
    Recorded,
    /// It follows from recorded facts by a documented rule.
    Inferred,
    /// It is a model's answer, or what the user asked to suppose.
    Simulated,
};

template <class Value>
struct Evidenced {
    Value value;
    Evidence evidence;
};

/// The evidence of a figure that rests on both.
inline Evidence weakerOf(Evidence first, Evidence second)
{
    return std::max(first, second);
}

/// "Recorded: 900 requests".
inline Text labelled(const Text& statement, Evidence evidence)
{
    switch (evidence) {
    case Evidence::Recorded: return Text::tr("Recorded: %1", statement);
    case Evidence::Inferred: return Text::tr("Inferred: %1", statement);
    case Evidence::Simulated: break;
    }
    return Text::tr("Simulated: %1", statement);
}

inline Text evidenceName(Evidence evidence)
{
    switch (evidence) {
    case Evidence::Recorded: return Text::tr("recorded");
    case Evidence::Inferred: return Text::tr("inferred");
    case Evidence::Simulated: break;
    }
    return Text::tr("simulated");
}

inline Text evidenceMeaning(Evidence evidence)
{
    switch (evidence) {
    case Evidence::Recorded: return Text::tr("The file states these figures.");
    case Evidence::Inferred: return Text::tr("These figures follow from what the file states, by a documented rule.");
    case Evidence::Simulated: break;
    }
    return Text::tr("These figures come from a replay through a model.");
}

/// For a figure inside a sentence: "380", "probably 380" or "380 in a simulation".
inline Text qualified(const Text& figure, Evidence evidence)
{
    switch (evidence) {
    case Evidence::Recorded: return figure;
    case Evidence::Inferred: return Text::tr("probably %1", figure);
    case Evidence::Simulated: break;
    }
    return Text::tr("%1 in a simulation", figure);
}

} // namespace ks::present
