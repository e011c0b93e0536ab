#include "core/present/units.h"

#include "core/base/strings.h"
#include "core/text/text_codec.h"

#include <QDateTime>
#include <QLocale>

#include <bit>
#include <cmath>

namespace ks::present {
namespace {

std::string threeDigits(double value)
{
    int decimals = 0;
    if (value < 9.995) {
        decimals = 2;
    } else if (value < 99.95) {
        decimals = 1;
    }
    return QLocale().toString(value, 'f', decimals).toStdString();
}

} // namespace

std::string countText(std::uint64_t count)
{
    return text::localNumber(count);
}

Cell countCell(std::uint64_t count)
{
    return Cell(countText(count)).sortedBy(count, Unit::Count);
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
    return Cell(bytesText(bytes)).sortedBy(bytes, Unit::Bytes);
}

std::string percentText(double share)
{
    const double shown = share > 0 && share < 1 ? std::clamp(share, 0.001, 0.999) : share;
    const bool isTiny = share > 0 && share < 0.0005;
    return (isTiny ? "<" : "") + QLocale().toString(100 * shown, 'f', 1).toStdString() + "%";
}

Cell shareCell(double share)
{
    return Cell(percentText(share)).sortedBy(share, Unit::Share);
}

std::string roundedCountText(std::uint64_t count)
{
    constexpr std::uint64_t mostSpelledOut = 99'999;
    return count <= mostSpelledOut ? countText(count) : rateText(static_cast<double>(count), "");
}

Cell cellOf(long double number, Unit unit)
{
    const auto whole = static_cast<std::uint64_t>(std::clamp(number, 0.0L, 0x1p63L));
    switch (unit) {
    case Unit::Count: return countCell(whole);
    case Unit::Bytes: return bytesCell(whole);
    case Unit::Nanoseconds: return durationCell(static_cast<double>(number));
    case Unit::Share: return shareCell(static_cast<double>(number));
    case Unit::None: break;
    }
    return Cell(numberText(static_cast<double>(number), 15)).sortedBy(number);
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

Cell durationCell(double nanoseconds)
{
    return Cell(durationText(nanoseconds)).sortedBy(nanoseconds, Unit::Nanoseconds);
}

Cell differenceCell(double nanoseconds)
{
    const std::string size = durationText(std::abs(nanoseconds));
    return Cell((nanoseconds < 0 ? "−" : "+") + size).sortedBy(nanoseconds, Unit::Nanoseconds);
}

std::string rateText(double eachSecond, const char* unit)
{
    constexpr std::array prefixes{" ", " k", " M", " G", " T", " P"};
    std::size_t prefix = 0;
    for (; eachSecond >= 999.5 && prefix + 1 < prefixes.size(); ++prefix) {
        eachSecond /= 1000;
    }
    return threeDigits(eachSecond) + prefixes.at(prefix) + unit;
}

std::string factorText(double factor)
{
    return threeDigits(factor);
}

std::string numberText(double number, int digits)
{
    return QLocale().toString(number, 'g', digits).toStdString();
}

std::string localTimeText(const std::string& time)
{
    return QDateTime::fromString(QString::fromStdString(time), Qt::ISODateWithMs)
        .toLocalTime()
        .toString("yyyy-MM-dd HH:mm:ss")
        .toStdString();
}

} // namespace ks::present
