#include "widgets/kernels/sources/opencl_lexer.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include "widgets/kernels/sources/code_editor.h"

#include <Qsci/qsciabstractapis.h>
#include <Qsci/qscilexercpp.h>
#include <set>

namespace ks {
namespace {

constexpr std::array scalarNames{
    "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"};
constexpr std::array laneCounts{"", "2", "3", "4", "8", "16"};

QByteArray languageWords()
{
    QByteArray names =
        "__attribute__ __constant __global __kernel __local __private __read_only __write_only bool break case const"
        " constant continue default do else enum event_t extern false for global goto if image1d_t image2d_t image3d_t"
        " inline intptr_t kernel local private ptrdiff_t read_only restrict return sampler_t signed size_t sizeof "
        "static"
        " struct switch true typedef uintptr_t union unsigned void volatile while write_only";
    for (const char* scalar : scalarNames) {
        for (const char* lanes : laneCounts) {
            names.append(' ').append(scalar).append(lanes);
        }
    }
    return names;
}

QByteArray builtInNames()
{
    QByteArray names = "CLK_GLOBAL_MEM_FENCE CLK_LOCAL_MEM_FENCE CLK_ADDRESS_CLAMP CLK_ADDRESS_CLAMP_TO_EDGE "
                       "CLK_ADDRESS_NONE CLK_FILTER_LINEAR"
                       " CLK_FILTER_NEAREST CLK_NORMALIZED_COORDS_FALSE CLK_NORMALIZED_COORDS_TRUE FLT_EPSILON FLT_MAX "
                       "FLT_MIN INFINITY NAN"
                       " abs abs_diff acos acosh add_sat all any asin asinh async_work_group_copy "
                       "async_work_group_strided_copy atan atan2 atanh"
                       " barrier bitselect cbrt ceil clamp clz copysign cos cosh cross degrees distance dot erf erfc "
                       "exp exp10 exp2 expm1 fabs"
                       " fast_distance fast_length fast_normalize fdim floor fma fmax fmin fmod fract frexp hadd hypot "
                       "isfinite isinf isnan ldexp"
                       " length lgamma log log10 log1p log2 mad mad24 mad_hi mad_sat max mem_fence min mix modf mul24 "
                       "mul_hi nextafter normalize"
                       " popcount pow pown powr prefetch printf radians remainder reqd_work_group_size rhadd rint "
                       "rootn rotate round rsqrt select"
                       " shuffle shuffle2 sign signbit sin sincos sinh smoothstep sqrt step sub_sat tan tanh tgamma "
                       "trunc upsample vload_half"
                       " vstore_half wait_group_events";
    const auto addAll = [&](const char* start, const QByteArray& ends) {
        for (const QByteArray& end : ends.split(' ')) {
            names.append(' ').append(start).append(end);
        }
    };
    addAll("get_",
        "global_id global_offset global_size group_id local_id local_size num_groups work_dim image_width image_height"
        " image_depth sub_group_id sub_group_local_id sub_group_size num_sub_groups");
    addAll("atomic_", "add and cmpxchg dec inc max min or sub xchg xor");
    addAll("native_", "cos divide exp exp2 log log2 powr recip rsqrt sin sqrt tan");
    for (const char* start : {"read_image", "write_image"}) {
        addAll(start, "f h i ui");
    }
    for (const char* start : {"sub_group_", "work_group_"}) {
        addAll(
            start, "all any barrier broadcast reduce_add reduce_max reduce_min scan_exclusive_add scan_inclusive_add");
    }
    for (const char* start : {"vload", "vstore", "vload_half", "vstore_half"}) {
        addAll(start, "2 3 4 8 16");
    }
    for (const char* scalar : scalarNames) {
        for (const char* lanes : laneCounts) {
            names.append(" convert_").append(scalar).append(lanes).append(" as_").append(scalar).append(lanes);
        }
    }
    return names;
}

class OpenClLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    const char* keywords(int set) const override
    {
        static const QByteArray words = languageWords();
        static const QByteArray functions = builtInNames();
        if (set == 1) {
            return words.constData();
        }
        if (set == 2) {
            return functions.constData();
        }
        return nullptr;
    }

    // Without this, code that depends on a launch's defines is greyed out.
    void refreshProperties() override
    {
        QsciLexerCPP::refreshProperties();
        emit propertyChanged("lexer.cpp.track.preprocessor", "0");
    }
};

/// Built-in names and those in the text. QScintilla's own search of a text takes time with the square of its matches.
class Completions : public QsciAbstractAPIs {
public:
    using QsciAbstractAPIs::QsciAbstractAPIs;

    void updateAutoCompletionList(const QStringList& context, QStringList& list) override
    {
        static const std::string builtIns = (languageWords() + ' ' + builtInNames()).toStdString();
        constexpr std::size_t most = 200;
        const std::string start = context.last().toStdString();
        const auto* editor = qobject_cast<CodeEditor*>(lexer()->editor());
        // After a dot, only clangd knows the members.
        const bool takesWords = context.size() == 1 || editor->offeredCompletions().empty();
        std::set<std::string_view> names;
        for (const std::string_view text : {std::string_view(builtIns), editor->bytes()}) {
            for (std::size_t at = text.find(start); takesWords && at < text.size() && names.size() < most;
                at = text.find(start, at + 1)) {
                if (isNameCharacter(text[at]) && (at == 0 || !isNameCharacter(text[at - 1]))) {
                    names.emplace(
                        &text[at], std::to_address(std::ranges::find_if_not(text.substr(at), isNameCharacter)));
                }
            }
        }
        // The word being typed is in the text too, and is no completion of itself.
        names.erase(start);
        for (const auto& [name, parameters] : editor->offeredCompletions()) {
            if (name.starts_with(start) && (name != start || !parameters.empty())) {
                names.erase(name);
                // What follows a space is shown, but not inserted.
                list << text::toQString(parameters.empty() ? name : std::string(name).append(" ").append(parameters));
            }
        }
        for (const std::string_view name : names) {
            list << text::toQString(name);
        }
    }

    QStringList callTips(const QStringList& /*context*/, int /*commas*/, QsciScintilla::CallTipsStyle /*style*/,
        QList<int>& /*shifts*/) override
    {
        return {};
    }
};

} // namespace

QsciLexer* makeOpenClLexer(QObject* parent)
{
    auto* lexer = new OpenClLexer(parent);
    lexer->setAPIs(new Completions(lexer));
    return lexer;
}

} // namespace ks
