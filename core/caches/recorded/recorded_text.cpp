#include "core/caches/recorded/recorded_text.h"

namespace ks::caches {

namespace {

Text argumentText(const ArgumentChange& change, const Names& names)
{
    const Text argument = change.tensor ? Text::tr("input %1", *change.tensor) : Text::of(names[change.parameter]);
    return change.dim ? Text::tr("dim %1 of %2", *change.dim, argument) : argument;
}

Text changedValueText(const ArgumentChange& change, const Names& names)
{
    return change.now == change.before ? Text() : Text::tr("%1 instead of %2", names[change.now], names[change.before]);
}

Text unknownText(const RecordedAnswer& answer)
{
    if (answer.cache == RecordedCache::Jit) {
        return Text::tr("a further variant; what differs is not recorded");
    }
    return answer.isOfProfile() ? Text::tr("the profile cannot tell why") : Text::tr("the log lacks its arguments");
}

} // namespace

Text whyText(const RecordedAnswer& answer, CallPlace miss)
{
    const ArgumentChange& change = answer.missAt(miss)->change;
    Text argument = argumentText(change, answer.processOf(miss).names);
    switch (answer.missAt(miss)->cause) {
    case MissCause::FirstUse: return Text::tr("first use");
    case MissCause::Dtype: return Text::tr("the type of %1", argument);
    case MissCause::Format: return Text::tr("the format of %1", argument);
    case MissCause::Shape:
        if (change.dim) {
            return argument;
        }
        return argument.empty() ? Text::tr("new shapes, of other ranks or kernels")
                                : Text::tr("the shape of %1", argument);
    case MissCause::Strides: return Text::tr("the strides of %1", argument);
    case MissCause::Offset: return Text::tr("the storage offset of %1", argument);
    case MissCause::StorageShape: return Text::tr("the storage size of %1", argument);
    case MissCause::Attribute: return Text::tr("the value of %1", argument);
    case MissCause::Full: return Text::tr("seen before, but the cache is full");
    case MissCause::Evicted: return Text::tr("seen before, but evicted");
    case MissCause::Disabled: return Text::tr("the cache is off: its capacity is 0");
    case MissCause::Unexplained: return Text::tr("unexplained: an earlier call had equal arguments");
    case MissCause::SameShapes: return Text::tr("an earlier call had the same shapes");
    case MissCause::Unknown: break;
    }
    return unknownText(answer);
}

Text valuesText(const RecordedAnswer& answer, const RecordedCause& cause)
{
    if (cause.span && cause.count > 1) {
        return Text::tr("%1 to %2", cause.span->first, cause.span->second);
    }
    const Text change = changedValueText(answer.missAt(cause.example)->change, answer.processOf(cause.example).names);
    return cause.count > 1 && !change.empty() ? Text::tr("for example %1", change) : change;
}

Text missText(const RecordedAnswer& answer, CallPlace miss)
{
    const Text change = changedValueText(answer.missAt(miss)->change, answer.processOf(miss).names);
    return change.empty() ? whyText(answer, miss) : Text::tr("%1: %2", whyText(answer, miss), change);
}

Text causeText(const RecordedAnswer& answer, const RecordedCause& cause)
{
    const Text subject = answer.cache == RecordedCache::Aclnn
        ? Text::plural("%n unserved calls of %1", "%n unserved call of %1", cause.count, cause.api)
        : Text::plural("%n compiles of %1", "%n compile of %1", cause.count, cause.api);
    const Text values = valuesText(answer, cause);
    const Text why = whyText(answer, cause.example);
    return Text::tr("%1; %2", subject, values.empty() ? why : Text::tr("%1: %2", why, values));
}

Text meaningOf(const RecordedAnswer& answer, MissCause cause)
{
    switch (cause) {
    case MissCause::FirstUse: return Text::tr("Nothing of it was cached yet. Every process pays this once.");
    case MissCause::Full:
        return Text::tr("In torch_npu's default mode a full cache drops nothing and takes nothing more, so these calls "
                        "miss for ever.");
    case MissCause::Evicted: return Text::tr("A full cache drops its 30 least recently used entries.");
    case MissCause::Disabled: return Text::tr("ACLNN_CACHE_LIMIT=0 turns the cache off.");
    case MissCause::Unexplained:
        return Text::tr(
            "Calls with a CPU scalar tensor, an AI CPU kernel, a key over 8,192 bytes or a data-dependent output are "
            "never cached, and none is while dumping. The stream or a float past six decimals may also differ.");
    case MissCause::SameShapes:
        return Text::tr("A scalar, a stride or an offset differs, or the API is never cached, or the cache is full. "
                        "Padding cannot help. A log at level 1 tells which.");
    case MissCause::Unknown:
        if (answer.cache == RecordedCache::Aclnn && answer.isOfProfile()) {
            return Text::tr("Its shapes are not recorded, or no earlier step shows its API. The layers of one step "
                            "differ from each other, so shapes are not blamed within it.");
        }
        return Text::tr("The source records the miss, and not what was asked for.");
    default: break;
    }
    return Text::tr(
        "The miss is recorded. Its cause is inferred, by comparing the call with the nearest earlier one of its API.");
}

} // namespace ks::caches
