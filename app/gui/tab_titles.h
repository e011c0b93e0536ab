#pragma once

#include "core/base/path.h"

#include <QString>

#include <vector>

namespace ks {

struct TitledFile {
    QString title;
    /// Empty for a page without one.
    Path file;
};

/// Each title, behind its host if it has one, and where several are equal also the nearest folder that tells it from
/// the others.
std::vector<QString> distinctTitles(const std::vector<TitledFile>& tabs);

} // namespace ks
