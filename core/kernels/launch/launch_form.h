#pragma once

#include "core/base/result.h"
#include "core/kernels/launch/configuration.h"

namespace ks::kernels {

/// One value of a launch file, spelled for typing: lists with commas, and contents as "random 1" or "file x.npy".
struct FormField {
    enum class Kind : std::uint8_t {
        Words,
        Value,
        List,
        Window,
        Type,
        Contents,
        Paths,
        Reference,
        Tolerance,
        NewDefine,
        LocalSizes,
        Constraints
    };

    Kind kind = Kind::Words;
    /// Where the value lies in the launch, as a JSON pointer.
    std::string pointer;
    std::string text;
    /// Texts that are worth choosing.
    std::vector<std::string> suggestions;
};

/// One without a value is a heading.
struct FormRow {
    Text label;
    /// What the row is, where the label is only its name.
    Text role;
    std::optional<FormField> type;
    std::optional<FormField> value;
    std::optional<FormField> init;
    std::optional<FormField> expect;
};

/// All of a launch's text, even of one that cannot run yet. The options come first, and the tuning space last.
/// `macros` are those that the sources leave to be set, with their defaults.
Result<std::vector<FormRow>> formOf(std::string_view text, const Defines& macros = {});
/// The text with `field.text` as that value. An empty one removes the key.
Result<std::string> withField(std::string_view text, const FormField& field);

} // namespace ks::kernels
