#include "core/os/user_folders.h"

#include "core/os/qt_strings.h"

#include <QStandardPaths>

namespace ks::os {

Path userDataFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "kernelscope";
}

Path userCacheFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "kernelscope";
}

} // namespace ks::os
