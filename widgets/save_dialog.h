#pragma once

#include "core/documents/output_guard.h"
#include "widgets/common/file_dialogs.h"

namespace ks {

class Page;

/// Fails if the file is one of the page's inputs.
Result<> checkNotReadBy(const Page& page, const Path& output);

/// The page around `parent` refuses, with a message, a file of another kind and one that it reads, unless that is
/// `editedInPlace`.
std::optional<Path> askWhereToSave(QWidget* parent, const QString& title, documents::OutputKind kind,
    const Path& suggested, const Path& editedInPlace = {});

} // namespace ks
