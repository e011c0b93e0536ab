#include "core/os/scratch_folder.h"

#include "core/base/native_path.h"
#include "core/os/disk.h"
#include "core/os/file.h"
#include "core/os/qt_strings.h"

#include <QTemporaryDir>

#include <fstream>

namespace ks::os {

Result<ScratchFolder> ScratchFolder::make()
{
    ScratchFolder made;
    made.m_folder = std::shared_ptr<QTemporaryDir>(new QTemporaryDir, [](const QTemporaryDir* folder) {
        // It may have been the current folder of a program whose console is still ending.
        awaitClosing(toPath(folder->path()));
        delete folder;
    });
    if (!made.m_folder->isValid()) {
        return fail(ErrorKind::Device,
            Text::tr("no temporary folder can be made: %1", made.m_folder->errorString().toStdString()));
    }
    made.m_path = resolvedPath(toPath(made.m_folder->path()));
    return made;
}

Result<> ScratchFolder::write(const Path& name, std::string_view bytes) const
{
    // Unlike saveFile, this does not wait for the disk.
    if (!(std::ofstream(toNative(m_path / name), std::ios::binary) << bytes << std::flush)) {
        return fail(ErrorKind::Device, Text::tr("a temporary file cannot be written"), {m_path / name});
    }
    return {};
}

} // namespace ks::os
