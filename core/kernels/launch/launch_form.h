#pragma once

#include "core/base/result.h"

namespace ks::kernels {

/// One value of a launch file, spelled for typing: lists with commas, and contents as "random 1" or "file x.npy".
struct FormField {
    enum class Kind : std::uint8_t { Words, Value, List, Window, Type, Contents };

    Kind kind = Kind::Words;
    /// Where the value lies in the launch, as a JSON pointer.
    std::string pointer;
    std::string text;
};

struct FormRow {
    Text label;
    /// What the row is, where the label is only its name.
    Text role;
    std::optional<FormField> type;
    std::optional<FormField> value;
    std::optional<FormField> init;
    std::optional<FormField> expect;
};

/// The sizes, defines and arguments of a launch's text, even of one that cannot run yet.
Result<std::vector<FormRow>> formOf(std::string_view text);
/// The text with `field.text` as that value. An empty one removes the key.
Result<std::string> withField(std::string_view text, const FormField& field);

} // namespace ks::kernels
