#include "tools/screenshot/scene.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

namespace ks::screenshot {
namespace {

/// "NAME: STEP; STEP; ...", as in docs/pictures.txt.
void takePicture(const QString& description, const QDir& folder)
{
    const QString path = folder.filePath(description.section(':', 0, 0).trimmed());
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    Scene scene(text::toPath(home.path()));
    for (const QString& step : description.section(':', 1).split(';', Qt::SkipEmptyParts)) {
        scene.act(step.trimmed());
    }
    if (!scene.picture().save(path)) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
    std::cout << path.toStdString() << '\n' << std::flush;
}

void takeManualPictures()
{
    QDir::setCurrent(KERNELSCOPE_SOURCE);
    QFile list("docs/pictures.txt");
    if (!list.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw std::runtime_error("cannot read docs/pictures.txt");
    }
    for (const QString& line : QString::fromUtf8(list.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#')) {
            takePicture(line, QDir("docs"));
        }
    }
}

} // namespace

} // namespace ks::screenshot

int main(int argc, char** argv)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QStringList descriptions = QApplication::arguments().mid(1);
    int status = 0;
    try {
        if (descriptions.isEmpty()) {
            ks::screenshot::takeManualPictures();
        }
        for (const QString& description : descriptions) {
            ks::screenshot::takePicture(description, QDir::current());
        }
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        status = 2;
    }
    ks::Job::waitForAll();
    return status;
}
