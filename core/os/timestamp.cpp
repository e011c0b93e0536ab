#include "core/os/timestamp.h"

#include <QDateTime>

namespace ks::os {

std::string timestampOfNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

} // namespace ks::os
