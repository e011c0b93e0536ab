#pragma once

#include "core/profiles/hotspots/device_time.h"

namespace ks::profiles {

/// How busy each pipe of a core was, as a mean that is weighted by the kernels' durations.
class PipeUse {
public:
    void add(const std::string& pipe, double weightedRatio, double weightNs);
    PipeUse& operator+=(const PipeUse& other);

    /// Without the pipes that did nothing.
    std::map<std::string, double> ratios() const;
    /// Pipes overlap, so the highest ratio is the likely limit. Nothing if none is recorded.
    std::optional<std::pair<std::string, double>> busiest() const;

private:
    struct Mean {
        double sum = 0;
        double weight = 0;
    };
    std::map<std::string, Mean> m_pipes;
};

/// What a pipe such as "aiv_mte2" does. Empty for a counter that is no pipe of its own.
Text pipeMeaning(std::string_view pipe);

/// The launches of one operator or kernel, on one kind of core, with one shape.
struct HotspotRow {
    std::string name;
    /// Empty where it is not recorded.
    std::string implementation;
    std::string shape;
    /// The types of the inputs. Several sets of them have " | " between.
    std::string dtypes;
    std::uint64_t count = 0;
    double timeNs = 0;
    PipeUse pipes;
};
/// The longest first.
using HotspotRows = std::vector<HotspotRow>;

/// Without communication.
HotspotRows rowsOf(const ProfiledProcess& process, const TimeFilter& filter);

enum class RowKey : std::uint8_t { Name, NameAndShape, All };
/// One row for each key. Where the rows of a key differ in a text, it lists theirs, but a shape is left empty.
HotspotRows merged(const HotspotRows& rows, RowKey key);
double totalNsOf(const HotspotRows& rows);

/// One name and shape, now and in a baseline. A side that lacks it has zeros.
struct HotspotChange {
    struct Side {
        std::string implementation;
        double count = 0;
        double timeNs = 0;
    };

    std::string name;
    std::string shape;
    Side now;
    Side baseline;

    double differenceNs() const { return now.timeNs - baseline.timeNs; }
};

/// Sums the rows of two sides by name and shape.
class ChangeTally {
public:
    /// Each side's figures are divided by its number of steps.
    void add(const HotspotRows& now, double steps, const HotspotRows& baseline, double baselineSteps);
    /// The largest difference of time first.
    std::vector<HotspotChange> changes() const;

private:
    std::map<std::pair<std::string, std::string>, HotspotChange> m_changes;
};

} // namespace ks::profiles
