#pragma once

#include "core/base/result.h"

namespace ks::documents {

enum class OutputKind : std::uint8_t {
    Page,
    Suggestions,
    ChromeTrace,
    Profile,
    Tuning,
    T4,
    Launch,
    TunerTable,
    Binary,
    Workspace,
    /// What the editor holds: a kernel, a header or a launch file.
    Source,
    Patch,
    Table,
    Figure,
    Log,
    /// Nothing tells ours from those of atc, so it replaces no model.
    Model,
    Store,
    Diagnosis,
};

/// Whether the file is an output of this kind, by its content. This release or an earlier one may have written it.
bool isEarlierOutput(const Path& path, OutputKind kind);

/// An output may replace only an empty file or an earlier output of its kind, and never an input: a shell pattern
/// after -o makes the first of the user's files the output. Call it before the work, whose time would be lost.
Result<> checkOutput(const Path& output, OutputKind kind, const std::vector<Path>& inputs);

} // namespace ks::documents
