#include "core/platform/user_folders.h"

#include "core/platform/qt_text.h"

#include <QStandardPaths>

namespace ks {

Path userDataFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "kernelscope";
}

Path userCacheFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "kernelscope";
}

} // namespace ks
