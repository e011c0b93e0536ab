#pragma once

#include "core/base/result.h"

#include <QString>

#include <optional>

class QWidget;

namespace ks {

// Each gives nothing when the user cancels.

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askForFile(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askForFolder(QWidget* parent, const QString& title, const Path& start = {});
/// For one more input of a page. If `start` is remote, that host's folders are offered first.
std::optional<Path> askForInputFile(QWidget* parent, const QString& title, const Path& start);
std::optional<Path> askForInputFolder(QWidget* parent, const QString& title, const Path& start);
/// For an output that belongs to no page. The caller must check what it would replace.
std::optional<Path> askForNewName(QWidget* parent, const QString& title, const Path& suggested);

} // namespace ks
