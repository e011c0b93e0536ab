#pragma once

#include "core/kernels/launch/launch_file.h"
#include "core/kernels/tuning/interchange/python_translation.h"
#include "core/text/json_field.h"

namespace ks::kernels {

/// The parameters and conditions of a T1 problem.
struct T1Space {
    /// Each parameter's values, and the problem's constants.
    PythonScope scope;
    TuneSpec tune;

    /// A number, or Python in a string, as a launch's formula.
    Result<std::string> formulaOf(const text::JsonField& field, PythonUse use) const;
};

Result<T1Space> readT1Space(const text::JsonField& root);
/// Errors name the key.
Result<PythonNode> pythonIn(const text::JsonField& field);

template <class T>
Result<T> atT1Key(const text::JsonField& field, Result<T> result)
{
    if (!result) {
        return field.invalid(result.error().message);
    }
    return result;
}

} // namespace ks::kernels
