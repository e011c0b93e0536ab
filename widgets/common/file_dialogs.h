#pragma once

#include "core/documents/output_guard.h"

#include <QString>

#include <optional>

class QWidget;

namespace ks {

// Each gives nothing when the user cancels.

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askForFile(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askForFolder(QWidget* parent, const QString& title, const Path& start = {});
/// For an output that belongs to no page. The caller must check what it would replace.
std::optional<Path> askForNewName(QWidget* parent, const QString& title, const Path& suggested);
/// The page around `parent` refuses, with a message, a file of another kind and one that it reads, unless that is
/// `editedInPlace`.
std::optional<Path> askWhereToSave(QWidget* parent, const QString& title, documents::OutputKind kind,
    const Path& suggested, const Path& editedInPlace = {});

} // namespace ks
