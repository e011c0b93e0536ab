#include "core/kernels/doctor/doctor.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/kernels/device/device_choice.h"
#include "core/kernels/doctor/anonymity.h"
#include "core/kernels/doctor/diagnosis_file.h"
#include "core/kernels/doctor/drivers_row.h"
#include "core/kernels/doctor/result_rows.h"
#include "core/kernels/doctor/survival_rows.h"
#include "core/kernels/doctor/timing_rows.h"

#include <QCoreApplication>

#include <algorithm>

namespace ks::kernels {
namespace {

struct DeviceRow {
    std::string_view name;
    Result<RowOutcome> (*run)(Examination&);
    bool isDisruptive = false;
};

constexpr std::string_view driversRow = "icds";
constexpr auto deviceRows = std::to_array<DeviceRow>(
    {{"build", tryBuild}, {"launch", tryLaunch}, {"guards", tryGuards}, {"images", tryImages}, {"printf", tryPrintf},
        {"clock", tryClock}, {"warm_up", tryWarmUp}, {"aa", tryAa}, {"ab", tryAb}, {"tuning", tryTuning},
        {"capture", tryCapture}, {"registers", tryRegisters}, {"crash", tryCrash, true}, {"hang", tryHang, true}});

/// The rows that the words name. A word may list several, in any letter case.
Result<std::set<std::string>> rowsNamedBy(const std::vector<std::string>& words)
{
    std::set<std::string> names;
    for (const std::string& word : words) {
        for (const std::string_view part : split(word, ',')) {
            std::string name = lowered(trimmed(part));
            std::ranges::replace(name, '-', '_');
            if (name != driversRow && std::ranges::count(deviceRows, name, &DeviceRow::name) == 0) {
                return fail(ErrorKind::Usage,
                    Text::tr("there is no row \"%1\"; the rows are %2, %3", part, driversRow,
                        joined(deviceRows, ", ", [](const DeviceRow& row) { return std::string(row.name); })));
            }
            names.insert(std::move(name));
        }
    }
    return names;
}

Result<std::vector<DeviceRow>> chosenRows(const DoctorRequest& request)
{
    KS_TRY(only, rowsNamedBy(request.only));
    KS_TRY(skip, rowsNamedBy(request.skip));
    std::vector<DeviceRow> chosen;
    std::ranges::copy_if(deviceRows, std::back_inserter(chosen), [&](const DeviceRow& row) {
        const std::string name(row.name);
        return (only.empty() || only.contains(name)) && !skip.contains(name);
    });
    return chosen;
}

double secondsSince(std::chrono::steady_clock::time_point start)
{
    const auto took = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return static_cast<double>(took.count()) / 1000;
}

class Doctor {
public:
    Doctor(const DoctorRequest& request, const Task& task, const std::function<void(const Diagnosis&)>& observer)
        : m_request(request)
        , m_task(task)
        , m_observer(observer)
    {
    }

    Result<Diagnosis> run()
    {
        KS_SET(m_chosen, chosenRows(m_request));
        m_found.release = QCoreApplication::applicationVersion().toStdString();
        KS_CHECK(examineDrivers());
        listRows();
        if (m_found.device) {
            KS_CHECK(examineDevice(*m_found.device));
        }
        KS_CHECK(save());
        return anonymous(m_found, m_request.host);
    }

private:
    Result<> examineDrivers()
    {
        m_task.report({Text::tr("Opening each driver")});
        const auto start = std::chrono::steady_clock::now();
        auto worker = Worker::start(m_request.host, {Worker::programOn(m_request.host)}, m_task);
        if (!worker && worker.error().reason != noDeviceReason) {
            return Failure(worker.error());
        }
        std::vector<runtime::DeviceInfo> devices;
        std::optional<Text> listingError;
        if (!worker && onWindows && m_request.host.isLocal()) {
            listingError = Text::tr("There is no OpenCL.dll. Install your GPU's driver, or use a remote host.");
        }
        if (worker) {
            KS_SET(m_found.drivers, worker->call(runtime::ListDrivers(), std::chrono::minutes(10), m_task));
        }
        // A driver that crashes or hangs would take the loader with it.
        if (worker && std::ranges::none_of(m_found.drivers.icds, &runtime::IcdState::endsItsProcess)) {
            if (auto list = worker->call(runtime::ListDevices(), std::chrono::minutes(2), m_task)) {
                devices = std::move(list->devices);
            } else {
                listingError = list.error().message;
            }
        }
        if (m_task.stopped()) {
            return cancelled();
        }
        if (!devices.empty()) {
            KS_SET(m_found.device, chooseDevice(devices, m_request.device));
        }
        const RowOutcome outcome = judgeDrivers(m_found.drivers, devices.size(), listingError);
        m_found.rows.push_back({std::string(driversRow), outcome.status, outcome.detail, secondsSince(start)});
        return {};
    }

    void listRows()
    {
        for (const DeviceRow& row : deviceRows) {
            Text why = Text::tr("It had not run yet when this was written.");
            if (!m_found.device) {
                why = Text::tr("No device could be reached; see the row icds.");
            } else if (std::ranges::count(m_chosen, row.name, &DeviceRow::name) == 0) {
                why = Text::tr("It was left out.");
            }
            m_found.rows.push_back({.name = std::string(row.name), .detail = std::move(why)});
        }
    }

    Result<> examineDevice(const runtime::DeviceInfo& device)
    {
        KS_TRY(examination, Examination::begin(device, m_request.host, m_task));
        for (std::size_t done = 0; const DeviceRow& row : m_chosen) {
            // Any row may be the last, if the user stops it or the machine does.
            KS_CHECK(save());
            if (m_observer) {
                m_observer(anonymous(m_found, m_request.host));
            }
            m_task.report({Text::tr("Trying the row %1", row.name), done++, m_chosen.size()});
            const auto start = std::chrono::steady_clock::now();
            const Result<RowOutcome> outcome = row.run(examination);
            if (m_task.stopped()) {
                return cancelled();
            }
            const RowOutcome found = outcome ? *outcome : rowEndsWith(outcome.error());
            *std::ranges::find(m_found.rows, row.name, &DoctorRow::name) = {
                std::string(row.name), found.status, found.detail, secondsSince(start)};
            m_found.clock = examination.clockReading();
            if (!outcome && outcome.error().reason == busyReason) {
                skipRowsFrom(done, Text::tr("The device is busy or full; try again when it is free."));
                break;
            }
        }
        return {};
    }

    void skipRowsFrom(std::size_t first, const Text& why)
    {
        for (const DeviceRow& row : std::span(m_chosen).subspan(first)) {
            std::ranges::find(m_found.rows, row.name, &DoctorRow::name)->detail = why;
        }
    }

    Result<> save() const
    {
        if (m_request.output.empty()) {
            return {};
        }
        return saveDiagnosis(anonymous(m_found, m_request.host), m_request.output);
    }

    const DoctorRequest& m_request;
    const Task& m_task;
    const std::function<void(const Diagnosis&)>& m_observer;
    std::vector<DeviceRow> m_chosen;
    Diagnosis m_found;
};

} // namespace

Result<Diagnosis> diagnose(
    const DoctorRequest& request, const Task& task, const std::function<void(const Diagnosis&)>& observer)
{
    return Doctor(request, task, observer).run();
}

present::CommandLine commandLine(const DoctorRequest& request)
{
    present::CommandLine command("doctor");
    addHostOptions(command, request.host);
    command.option("--device", request.device).fileOption("-o", request.output);
    for (const std::string& row : request.only) {
        command.option("--only", row);
    }
    for (const std::string& row : request.skip) {
        command.option("--skip", row);
    }
    return command;
}

std::vector<std::string> disruptiveRows()
{
    std::vector<std::string> names;
    for (const DeviceRow& row : deviceRows) {
        if (row.isDisruptive) {
            names.emplace_back(row.name);
        }
    }
    return names;
}

Result<bool> runsDisruptiveRows(const DoctorRequest& request)
{
    KS_TRY(chosen, chosenRows(request));
    return std::ranges::any_of(chosen, &DeviceRow::isDisruptive);
}

} // namespace ks::kernels
