#include "core/kernels/launch/launch_form.h"

#include "core/base/strings.h"
#include "core/kernels/launch/armcl/local_sizes.h"
#include "core/kernels/launch/define_value.h"
#include "core/kernels/launch/form_text.h"
#include "core/kernels/launch/launch_text.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

using Kind = FormField::Kind;
using Pointer = text::JsonOut::json_pointer;

constexpr std::array usualTolerances{"atol 1e-05, rtol 0.0001", "atol 0.0001, rtol 0.001", "atol 0.01, rtol 0.01"};

/// What a launch without any `tune` searches.
const text::JsonOut& usualTune()
{
    static const text::JsonOut tune{{"local", "normal"}};
    return tune;
}

/// The sizes for a kernel whose work-items each take several columns.
std::vector<std::string> coarserSizes(const std::string& global)
{
    std::vector<std::string> sizes;
    const std::vector<std::string_view> axes = splitOutsideBrackets(global);
    for (const char* factor : {"2", "4", "8", "16"}) {
        if (axes.empty()) {
            break;
        }
        std::vector<std::string> changed(axes.begin(), axes.end());
        const std::string_view rounding = ", local_x)";
        const bool isRounded = changed[0].starts_with("round_up(") && changed[0].ends_with(rounding);
        const std::size_t end = changed[0].size() - (isRounded ? rounding.size() : 0);
        if (changed[0].find_first_of("+-<>") < end) {
            break;
        }
        changed[0].insert(end, std::string(" / ") + factor);
        sizes.push_back(joined(changed, ", "));
    }
    return sizes;
}

/// A whole number with its halves and doubles.
std::vector<std::string> valuesToTry(const std::string& value)
{
    std::vector<std::string> lists{"1, 2, 4, 8", "0, 1"};
    if (const auto number = parseNumber<std::uint32_t>(value); number && *number >= 2 && *number % 2 == 0) {
        lists.insert(lists.begin(),
            joined(std::array<std::uint64_t, 3>{*number / 2, *number, std::uint64_t{2} * *number}, ", "));
    }
    return lists;
}

class FormMaker {
public:
    FormMaker(const text::JsonOut& launch, const Defines& macros)
        : m_launch(launch)
        , m_macros(macros)
    {
    }

    std::vector<FormRow> make()
    {
        add(Text::tr("Options"), {}, field(Kind::Words, Pointer("/options")));
        add(Text::tr("Include"), Text::tr("folders"), field(Kind::Paths, Pointer("/include")));
        addDefines();
        const text::JsonOut& sequence = at(Pointer("/sequence"));
        for (std::size_t step = 0; sequence.is_array() && step < sequence.size(); ++step) {
            addStep(Pointer("/sequence") / step);
        }
        addStep(Pointer());
        addVerification();
        addTuning();
        return std::move(m_rows);
    }

private:
    const text::JsonOut& at(const Pointer& pointer) const
    {
        static const text::JsonOut absent;
        return m_launch.contains(pointer) ? m_launch.at(pointer) : absent;
    }

    FormField field(Kind kind, const Pointer& pointer, std::vector<std::string> suggestions = {}) const
    {
        return {kind, pointer.to_string(), spelledForForm(kind, at(pointer)), std::move(suggestions)};
    }

    FormRow& add(Text label, Text role, std::optional<FormField> value)
    {
        return m_rows.emplace_back(
            FormRow{.label = std::move(label), .role = std::move(role), .value = std::move(value)});
    }

    /// In the order of the launch, and then those that only its tuning has.
    std::vector<std::string> namesIn(std::initializer_list<const char*> objects) const
    {
        std::vector<std::string> names;
        for (const char* object : objects) {
            for (const auto& each : at(Pointer(object)).items()) {
                if (at(Pointer(object)).is_object() && std::ranges::count(names, each.key()) == 0) {
                    names.push_back(each.key());
                }
            }
        }
        return names;
    }

    void addDefines()
    {
        const Pointer defines("/defines");
        for (const std::string& name : namesIn({"/defines"})) {
            add(Text::of(name), Text::tr("define"), field(Kind::Value, defines / name));
        }
        std::vector<std::string> unset;
        for (const auto& [name, value] : m_macros) {
            if (!at(defines).contains(name)) {
                unset.push_back(std::string(name).append("=").append(value));
            }
        }
        add(Text::tr("New define"), Text::of("NAME=VALUE"), field(Kind::NewDefine, defines, unset));
    }

    void addVerification()
    {
        add(Text::tr("Verifying and timing"), {}, std::nullopt);
        add(Text::tr("Reference"), Text::tr("in NumPy"), field(Kind::Reference, Pointer("/reference")));
        add(Text::tr("Tolerance"), Text::tr("if no expect"),
            field(Kind::Tolerance, Pointer("/tune"), {usualTolerances.begin(), usualTolerances.end()}));
        add(Text::tr("Operations"), Text::tr("of a launch"), field(Kind::Value, Pointer("/work/operations")));
    }

    void addTuning()
    {
        add(Text::tr("Tuning space"), {}, std::nullopt);
        FormField local = field(
            Kind::LocalSizes, Pointer("/tune/local"), {armcl::tunerModeNames.begin(), armcl::tunerModeNames.end()});
        if (!m_launch.contains("tune")) {
            local.text = usualTune()["local"];
        }
        add(Text::tr("Local sizes"), Text::tr("to try"), local);
        for (const std::string& name : namesIn({"/defines", "/tune/defines"})) {
            const Pointer values = Pointer("/tune/defines") / name;
            // Another size is another problem, which a sweep is for.
            if (name != draftSizeName || m_launch.contains(values)) {
                add(Text::of(name), Text::tr("to try"),
                    field(
                        Kind::List, values, valuesToTry(spelledForForm(Kind::Value, at(Pointer("/defines") / name)))));
            }
        }
        add(Text::tr("Constraints"), {}, field(Kind::Constraints, Pointer("/tune/constraints")));
    }

    void addStep(const Pointer& step)
    {
        if (!at(step).contains("kernel")) {
            return;
        }
        add(Text::tr("Kernel"), {}, field(Kind::Words, step / "kernel"));
        if (at(step).contains("window")) {
            add(Text::tr("Window"), Text::tr("from, to, by"), field(Kind::Window, step / "window"));
        } else {
            add(Text::tr("Global size"), {},
                field(Kind::List, step / "global", coarserSizes(spelledForForm(Kind::List, at(step / "global")))));
            if (at(step).contains("offset")) {
                add(Text::tr("Global offset"), {}, field(Kind::List, step / "offset"));
            }
        }
        add(Text::tr("Local size"), {}, field(Kind::List, step / "local"));
        const text::JsonOut& arguments = at(step / "args");
        for (std::size_t index = 0; arguments.is_array() && index < arguments.size(); ++index) {
            addArgument(step / "args" / index);
        }
    }

    void addArgument(const Pointer& argument)
    {
        const Text name = Text::of(spelledForForm(Kind::Words, at(argument / "name")));
        const auto has = [&](const char* key) { return at(argument).contains(key); };
        const auto addTyped = [&](Text role, const char* typeKey, Kind kind, const char* valueKey) {
            add(name, std::move(role), field(kind, argument / valueKey)).type = field(Kind::Type, argument / typeKey);
        };
        if (has("buffer")) {
            addTyped(Text::tr("buffer"), "buffer", Kind::Value, "count");
        } else if (has("tensor")) {
            addTyped(Text::tr("tensor"), "tensor", Kind::List, "shape");
        } else if (has("scalar")) {
            addTyped(Text::tr("scalar"), "scalar", Kind::Value, "value");
        } else if (has("local")) {
            addTyped(Text::tr("local memory"), "local", Kind::Value, "count");
        } else if (has("image")) {
            add(name, Text::tr("image width"), field(Kind::Value, argument / "image" / "width"));
        } else if (has("sampler")) {
            add(name, Text::tr("sampler's filter"), field(Kind::Words, argument / "sampler" / "filter"));
        } else if (has("struct")) {
            const text::JsonOut& fields = at(argument / "struct");
            for (std::size_t index = 0; fields.is_array() && index < fields.size(); ++index) {
                const Pointer member = argument / "struct" / index;
                add(Text::tr("%1.%2", name, spelledForForm(Kind::Words, at(member / "name"))), Text::tr("field"),
                    field(Kind::Value, member / "value"))
                    .type = field(Kind::Type, member / "scalar");
            }
        } else if (has("bytes")) {
            add(name, Text::tr("bytes"), field(Kind::Words, argument / "bytes"));
        } else {
            add(name, Text::tr("same as"), field(Kind::Words, argument / "same_as"));
        }
        if (has("buffer") || has("tensor") || has("image")) {
            m_rows.back().init =
                field(Kind::Contents, argument / "init", {"random 1", "random 1, -1 to 1", "fill 0", "iota 0"});
            m_rows.back().expect = field(Kind::Contents, argument / "expect", {"fill 0", "iota 0"});
            if (at(argument / "expect").is_object()) {
                add({}, Text::tr("tolerance"),
                    field(Kind::Tolerance, argument / "expect", {usualTolerances.begin(), usualTolerances.end()}));
            }
        }
        if (has("tensor")) {
            add({}, Text::tr("padding"), field(Kind::List, argument / "padding"));
        } else if (has("image")) {
            add({}, Text::tr("image height"), field(Kind::Value, argument / "image" / "height"));
        }
    }

    const text::JsonOut& m_launch;
    const Defines& m_macros;
    std::vector<FormRow> m_rows;
};

/// Makes the objects that lead to the value. False if something else is in their place.
bool makeRoomFor(text::JsonOut& launch, const Pointer& pointer)
{
    const Pointer parent = pointer.parent_pointer();
    if (!launch.contains(parent) && makeRoomFor(launch, parent)) {
        launch[parent] = text::JsonOut::object();
    }
    return launch.contains(parent) && launch[parent].is_object();
}

/// An empty list of defines goes with its last one, and the work with its operations.
void eraseValue(text::JsonOut& launch, const Pointer& pointer)
{
    const Pointer parent = pointer.parent_pointer();
    launch[parent].erase(pointer.back());
    if (!parent.empty() && ((parent.back() == "defines" && launch[parent].empty()) || parent == Pointer("/work"))) {
        eraseValue(launch, parent);
    }
}

} // namespace

Result<std::vector<FormRow>> formOf(std::string_view text, const Defines& macros)
{
    KS_TRY(launch, parseLaunchText(text));
    return FormMaker(launch, macros).make();
}

Result<std::string> withField(std::string_view text, const FormField& field)
{
    const std::string_view typed = trimmed(field.text);
    if (field.kind == Kind::NewDefine && !typed.empty()) {
        KS_TRY(define, parseDefine(typed.substr(typed.starts_with("-D") ? 2 : 0)));
        return withField(text, {Kind::Value, (Pointer(field.pointer) / define.first).to_string(), define.second});
    }
    KS_TRY(launch, parseLaunchText(text));
    const Pointer pointer(field.pointer);
    const bool hadTune = launch.contains("tune");
    if (!hadTune && field.pointer.starts_with("/tune")) {
        launch["tune"] = usualTune();
    }
    if (!makeRoomFor(launch, pointer)) {
        return badInput(Text::tr("the launch's text has no place for this value; change it there"));
    }
    if (!typed.empty() || field.kind == Kind::Tolerance) {
        KS_SET(launch[pointer], typedInForm(field.kind, typed, launch[pointer]));
    } else if (field.kind != Kind::NewDefine) {
        eraseValue(launch, pointer);
    }
    if (!hadTune && launch.contains("tune") && launch["tune"] == usualTune()) {
        launch.erase("tune");
    }
    return changedLaunchText(text, launch);
}

} // namespace ks::kernels
