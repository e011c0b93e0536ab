#include "core/report/units.h"

#include "core/base/strings.h"

#include <QLocale>

#include <bit>

namespace ks {
namespace {

std::string threeDigits(double value)
{
    return QLocale().toString(value, 'f', value < 9.995 ? 2 : value < 99.95 ? 1 : 0).toStdString();
}

} // namespace

std::string countText(std::uint64_t count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count)).toStdString();
}

std::string bytesText(std::uint64_t bytes)
{
    if (bytes < 1024) {
        return std::to_string(bytes) + " B";
    }
    constexpr std::array units{" KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};
    const auto power = static_cast<unsigned>(std::bit_width(bytes) - 1) / 10;
    return threeDigits(static_cast<double>(bytes) / static_cast<double>(std::uint64_t{1} << (10 * power)))
        + units.at(power - 1);
}

Cell bytesCell(std::uint64_t bytes)
{
    return Cell(bytesText(bytes)).sortedBy(bytes);
}

std::string percentText(double share)
{
    const double shown = share > 0 && share < 1 ? std::clamp(share, 0.001, 0.999) : share;
    return QLocale().toString(100 * shown, 'f', 1).toStdString() + "%";
}

Cell offsetCell(std::uint64_t offset)
{
    return Cell("0x" + hexNumber(offset)).sortedBy(offset);
}

TimeUnit timeUnitFor(double nanoseconds)
{
    for (const TimeUnit unit : {TimeUnit{"s", 1e9}, TimeUnit{"ms", 1e6}, TimeUnit{"µs", 1e3}}) {
        if (nanoseconds >= 0.9995 * unit.nanoseconds) {
            return unit;
        }
    }
    return {"ns", 1};
}

std::string durationText(double nanoseconds)
{
    const TimeUnit unit = timeUnitFor(nanoseconds);
    return threeDigits(nanoseconds / unit.nanoseconds) + " " + unit.symbol;
}

} // namespace ks
