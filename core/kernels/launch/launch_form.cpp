#include "core/kernels/launch/launch_form.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

using Kind = FormField::Kind;
using Pointer = text::JsonOut::json_pointer;

constexpr auto contentKeys = std::to_array<const char*>({"file", "fill", "random", "iota"});

std::string spelled(const text::JsonOut& value)
{
    if (value.is_array()) {
        return joined(value, !value.empty() && value.front().is_array() ? ";  " : ", ", spelled);
    }
    for (const char* key : contentKeys) {
        if (value.contains(key)) {
            return key + (" " + spelled(value[key]));
        }
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_null() ? "" : text::oneLine(value);
}

text::JsonOut typedValue(std::string_view text)
{
    text = trimmed(text);
    const text::JsonOut number =
        parseNumber<double>(text) ? text::JsonOut::parse(text, nullptr, false) : text::JsonOut();
    return number.is_number() ? number : text::JsonOut(text);
}

/// Split at the commas outside brackets.
text::JsonOut typedList(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    text::JsonOut list = text::JsonOut::array();
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char character = at < text.size() ? text[at] : ',';
        if (character == '(') {
            ++depth;
        } else if (character == ')') {
            --depth;
        }
        if (at == text.size() || (character == ',' && depth == 0)) {
            list.push_back(typedValue(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    return list;
}

Result<text::JsonOut> typedContents(std::string_view text, text::JsonOut before)
{
    const std::string word = lowered(text.substr(0, text.find(' ')));
    if (std::ranges::count(contentKeys, word) == 0 || word.size() == text.size()) {
        return badInput(Text::tr("write one of: %1", Text::of("random SEED, fill VALUE, iota START, file NAME.npy")));
    }
    // Only the key that gives the contents is replaced, so atol and rtol stay.
    text::JsonOut contents = before.is_object() ? std::move(before) : text::JsonOut::object();
    for (const char* key : contentKeys) {
        contents.erase(key);
    }
    const std::string_view rest = trimmed(text.substr(word.size()));
    contents[word] = word == "file" ? text::JsonOut(rest) : typedValue(rest);
    return contents;
}

Result<text::JsonOut> typed(Kind kind, std::string_view text, const text::JsonOut& before)
{
    switch (kind) {
    case Kind::Value: {
        const text::JsonOut lanes = typedList(text);
        return lanes.size() == 1 ? lanes.front() : lanes;
    }
    case Kind::List: return typedList(text);
    case Kind::Window: {
        text::JsonOut dimensions = text::JsonOut::array();
        std::ranges::transform(split(text, ';'), std::back_inserter(dimensions), typedList);
        return dimensions;
    }
    case Kind::Contents: return typedContents(text, before);
    default: return text::JsonOut(text);
    }
}

class FormMaker {
public:
    explicit FormMaker(const text::JsonOut& launch)
        : m_launch(launch)
    {
    }

    std::vector<FormRow> make()
    {
        add(Text::tr("Options"), {}, field(Kind::Words, Pointer("/options")));
        if (const Pointer defines("/defines"); at(defines).is_object()) {
            for (const auto& define : at(defines).items()) {
                add(Text::of(define.key()), Text::tr("define"), field(Kind::Value, defines / define.key()));
            }
        }
        const text::JsonOut& sequence = at(Pointer("/sequence"));
        for (std::size_t step = 0; sequence.is_array() && step < sequence.size(); ++step) {
            addStep(Pointer("/sequence") / step);
        }
        addStep(Pointer());
        return std::move(m_rows);
    }

private:
    const text::JsonOut& at(const Pointer& pointer) const
    {
        static const text::JsonOut absent;
        return m_launch.contains(pointer) ? m_launch.at(pointer) : absent;
    }

    FormField field(Kind kind, const Pointer& pointer) const
    {
        return {kind, pointer.to_string(), spelled(at(pointer))};
    }

    FormRow& add(Text label, Text role, std::optional<FormField> value)
    {
        return m_rows.emplace_back(
            FormRow{.label = std::move(label), .role = std::move(role), .value = std::move(value)});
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
            add(Text::tr("Global size"), {}, field(Kind::List, step / "global"));
        }
        add(Text::tr("Local size"), {}, field(Kind::List, step / "local"));
        const text::JsonOut& arguments = at(step / "args");
        for (std::size_t index = 0; arguments.is_array() && index < arguments.size(); ++index) {
            addArgument(step / "args" / index);
        }
    }

    void addArgument(const Pointer& argument)
    {
        const Text name = Text::of(spelled(at(argument / "name")));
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
        } else if (has("bytes")) {
            add(name, Text::tr("bytes"), field(Kind::Words, argument / "bytes"));
        } else {
            add(name, Text::tr("same as"), field(Kind::Words, argument / "same_as"));
        }
        if (has("buffer") || has("tensor") || has("image")) {
            m_rows.back().init = field(Kind::Contents, argument / "init");
            m_rows.back().expect = field(Kind::Contents, argument / "expect");
        }
        if (has("tensor")) {
            add({}, Text::tr("padding"), field(Kind::List, argument / "padding"));
        } else if (has("image")) {
            add({}, Text::tr("image height"), field(Kind::Value, argument / "image" / "height"));
        }
    }

    const text::JsonOut& m_launch;
    std::vector<FormRow> m_rows;
};

} // namespace

Result<std::vector<FormRow>> formOf(std::string_view text)
{
    KS_TRY(launch, parseLaunchText(text));
    return FormMaker(launch).make();
}

Result<std::string> withField(std::string_view text, const FormField& field)
{
    KS_TRY(launch, parseLaunchText(text));
    const Pointer pointer(field.pointer);
    if (!launch.contains(pointer.parent_pointer()) || !launch[pointer.parent_pointer()].is_object()) {
        return badInput(Text::tr("the launch's text has no place for this value; change it there"));
    }
    if (trimmed(field.text).empty()) {
        launch[pointer.parent_pointer()].erase(pointer.back());
    } else {
        KS_TRY(value, typed(field.kind, trimmed(field.text), launch[pointer]));
        launch[pointer] = std::move(value);
    }
    return changedLaunchText(text, launch);
}

} // namespace ks::kernels
