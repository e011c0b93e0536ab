#include "core/os/growing_file.h"

#include "core/os/output_file.h"
#include "core/os/qt_strings.h"

#include <QFile>
#include <QLockFile>

namespace ks::os {

Result<GrowingFile> GrowingFile::claim(const Path& path, std::string ending)
{
    KS_CHECK(checkWritableName(path));
    KS_CHECK(makeFolder(resolvedPath(path).parent()));
    GrowingFile file;
    file.m_path = path;
    file.m_ending = std::move(ending);
    file.m_lock = std::make_shared<QLockFile>(toQString(resolvedPath(path)) + ".lock");
    // A lock is stale only once its process is gone.
    file.m_lock->setStaleLockTime(0);
    if (!file.m_lock->tryLock()) {
        return badInput(file.m_lock->error() == QLockFile::LockFailedError
                ? Text::tr("is being written by another run; wait for that, or choose another name")
                : Text::tr("cannot be written, as no file can be made in its folder"),
            {path});
    }
    return file;
}

Result<> GrowingFile::rewrite(const std::string& start)
{
    KS_CHECK(saveFile(m_path, start + m_ending));
    m_endingOffset = start.size();
    return {};
}

Result<> GrowingFile::append(const std::string& text)
{
    QFile file(toQString(m_path));
    const auto put = [&](const std::string& bytes) {
        const auto size = static_cast<qint64>(bytes.size());
        return file.seek(static_cast<qint64>(m_endingOffset)) && file.write(bytes.data(), size) == size;
    };
    if (file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered) && put(text + m_ending)) {
        m_endingOffset += text.size();
        return {};
    }
    const std::string why = file.errorString().toStdString();
    // A full disk can take a part of the write.
    if (file.isOpen() && put(m_ending)) {
        file.resize(file.pos());
    }
    return badInput(Text::tr("cannot be written: %1", why), {m_path});
}

} // namespace ks::os
