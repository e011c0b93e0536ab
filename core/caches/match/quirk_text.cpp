#include "core/caches/match/difference_text.h"

namespace ks::caches {

Text quirkText(descriptor::Quirk quirk)
{
    switch (quirk) {
    case descriptor::Quirk::NullBinary:
        return Text::tr("A null binary differs from everything, even from another null binary.");
    case descriptor::Quirk::RangePerDimension:
        return Text::tr("A dynamic tensor needs one range for each dimension, fixed ones too, or it serves nothing.");
    case descriptor::Quirk::RangeOverridesFixedDim:
        return Text::tr("On a dynamic tensor only the ranges count: this one leaves out the entry's own size.");
    case descriptor::Quirk::RangeIgnoredWhenStatic:
        return Text::tr("The ranges would allow this size, but GE ignores them unless the shape has a -1.");
    case descriptor::Quirk::OnlyShapeIsDynamic:
        return Text::tr(
            "Only -1 or -2 in the stored shape makes a tensor dynamic; anywhere else it is a plain number.");
    case descriptor::Quirk::UnknownDimIsANumber:
        return Text::tr("GE never reads a request's ranges, and takes its -1 or -2 as a plain number.");
    case descriptor::Quirk::ImpossibleRange:
        return Text::tr("No size lies in this range; only -1 stands for no upper limit.");
    case descriptor::Quirk::ZeroIsANumber:
        return Text::tr("A size of 0 is a plain number, so a range from 1 refuses an empty tensor.");
    case descriptor::Quirk::AnyRankKeepsTypes:
        return Text::tr("The shape [-2] serves any rank, but not any type or format.");
    case descriptor::Quirk::NoSqueezing: return Text::tr("GE neither broadcasts nor drops dimensions of size 1.");
    case descriptor::Quirk::HiddenC0: return Text::tr("The formats print alike in GE's logs, but differ in C0.");
    case descriptor::Quirk::SignedZero: return Text::tr("Floats are compared by their bits, so 0.0 and -0.0 differ.");
    case descriptor::Quirk::StorageFormatUnset:
        return Text::tr(
            "AscendCL tells a storage format that is not set from one that is set to the tensor's own format.");
    case descriptor::Quirk::FixedDimIgnored:
        return Text::tr("A fixed dimension differs, but on a dynamic tensor only its range counts.");
    case descriptor::Quirk::OriginDimsIgnored:
        return Text::tr("The origin shapes differ, but on a dynamic tensor only their rank counts.");
    case descriptor::Quirk::ListsAreFlattened:
        return Text::tr("An attribute's lists are nested differently, but GE flattens them.");
    case descriptor::Quirk::OutputsIgnored: break;
    }
    return Text::tr("The outputs differ, but they are no part of GE's key.");
}

} // namespace ks::caches
