#include "core/launch/launch_form.h"

#include "core/base/strings.h"
#include "core/launch/launch_text.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

using Kind = FormField::Kind;
using Pointer = JsonOut::json_pointer;

constexpr auto contentKeys = std::to_array<const char*>({"file", "fill", "random", "iota"});

std::string spelled(const JsonOut& value)
{
    if (value.is_array()) {
        return joined(value, !value.empty() && value.front().is_array() ? ";  " : ", ", spelled);
    }
    for (const char* key : contentKeys) {
        if (value.contains(key)) {
            return key + (" " + spelled(value[key]));
        }
    }
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : oneLine(value);
}

JsonOut typedValue(std::string_view text)
{
    text = trimmed(text);
    const JsonOut number = parseNumber<double>(text) ? JsonOut::parse(text, nullptr, false) : JsonOut();
    return number.is_number() ? number : JsonOut(text);
}

/// Split at the commas outside brackets.
JsonOut typedList(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    JsonOut list = JsonOut::array();
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char character = at < text.size() ? text[at] : ',';
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (at == text.size() || (character == ',' && depth == 0)) {
            list.push_back(typedValue(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    return list;
}

Result<JsonOut> typedContents(std::string_view text, JsonOut before)
{
    const std::string word = lowered(text.substr(0, text.find(' ')));
    if (std::ranges::count(contentKeys, word) == 0 || word.size() == text.size()) {
        return badInput(Text::tr("write one of: %1", Text::of("random SEED, fill VALUE, iota START, file NAME.npy")));
    }
    // Tolerances stay.
    JsonOut contents = before.is_object() ? std::move(before) : JsonOut::object();
    for (const char* key : contentKeys) {
        contents.erase(key);
    }
    const std::string_view rest = trimmed(text.substr(word.size()));
    contents[word] = word == "file" ? JsonOut(rest) : typedValue(rest);
    return contents;
}

Result<JsonOut> typed(Kind kind, std::string_view text, const JsonOut& before)
{
    JsonOut list = JsonOut::array();
    switch (kind) {
    case Kind::Value: list = typedList(text); return list.size() == 1 ? list.front() : list;
    case Kind::List: return typedList(text);
    case Kind::Window: std::ranges::transform(split(text, ';'), std::back_inserter(list), typedList); return list;
    case Kind::Contents: return typedContents(text, before);
    default: return JsonOut(text);
    }
}

class FormMaker {
public:
    explicit FormMaker(const JsonOut& launch)
        : m_launch(launch)
    {
    }

    std::vector<FormRow> make()
    {
        add(Text::tr("Options"), {}, field(Kind::Words, Pointer("/options")));
        for (const auto& define : at(Pointer("/defines")).items()) {
            if (at(Pointer("/defines")).is_object()) {
                add(Text::of(define.key()), Text::tr("define"), field(Kind::Value, Pointer("/defines") / define.key()));
            }
        }
        const JsonOut& sequence = at(Pointer("/sequence"));
        for (std::size_t step = 0; sequence.is_array() && step < sequence.size(); ++step) {
            addStep(Pointer("/sequence") / step);
        }
        addStep(Pointer());
        return std::move(m_rows);
    }

private:
    const JsonOut& at(const Pointer& place) const
    {
        static const JsonOut absent;
        return m_launch.contains(place) ? m_launch.at(place) : absent;
    }

    FormField field(Kind kind, const Pointer& place) const { return {kind, place.to_string(), spelled(at(place))}; }

    FormRow& add(Text label, Text role, std::optional<FormField> value)
    {
        return m_rows.emplace_back(FormRow{std::move(label), std::move(role), {}, std::move(value)});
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
        const JsonOut& arguments = at(step / "args");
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
        } else {
            add(name, has("bytes") ? Text::tr("bytes") : Text::tr("same as"),
                field(Kind::Words, argument / (has("bytes") ? "bytes" : "same_as")));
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

    const JsonOut& m_launch;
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
    const Pointer place(field.place);
    if (!launch.contains(place.parent_pointer()) || !launch[place.parent_pointer()].is_object()) {
        return badInput(Text::tr("the launch's text has no place for this value; change it there"));
    }
    if (trimmed(field.text).empty()) {
        launch[place.parent_pointer()].erase(place.back());
    } else {
        KS_TRY(value, typed(field.kind, trimmed(field.text), launch[place]));
        launch[place] = std::move(value);
    }
    return changedLaunchText(text, launch);
}

} // namespace ks
