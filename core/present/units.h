#pragma once

#include "core/present/table.h"

namespace ks::present {

/// "12,345".
std::string countText(std::uint64_t count);
Cell countCell(std::uint64_t count);
/// "512 B", "1.50 MiB".
std::string bytesText(std::uint64_t bytes);
Cell bytesCell(std::uint64_t bytes);
/// "91.3%" for 0.913. Only none and all round to 0% and 100%, and a tiny share is "<0.1%".
std::string percentText(double share);
Cell shareCell(double share);
/// "12,345", but "47.8 M".
std::string roundedCountText(std::uint64_t count);
/// A number as cells of that unit show it.
Cell cellOf(long double number, Unit unit);
/// "0x1a40".
Cell offsetCell(std::uint64_t offset);

struct TimeUnit {
    const char* symbol;
    double nanoseconds;
};
TimeUnit timeUnitFor(double nanoseconds);
/// Three digits: "41.3 µs".
std::string durationText(double nanoseconds);
Cell durationCell(double nanoseconds);
/// With its sign.
Cell differenceCell(double nanoseconds);
/// "12.3 GB/s" for the unit "B/s".
std::string rateText(double eachSecond, const char* unit);
/// "1.31".
std::string factorText(double factor);
std::string numberText(double number, int digits);
/// An ISO 8601 time as "2026-03-01 14:05:09" in the user's zone.
std::string localTimeText(const std::string& time);

} // namespace ks::present
