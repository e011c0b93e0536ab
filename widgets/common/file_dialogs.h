#pragma once

#include "core/base/text.h"

#include <QString>

#include <optional>

class QWidget;

namespace ks {

// Each gives nothing when the user cancels.

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askForFile(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askForFolder(QWidget* parent, const QString& title, const Path& start = {});
std::optional<Path> askWhereToSave(QWidget* parent, const QString& title, const Path& suggested);

} // namespace ks
