#include "app/capture/snapshot.h"

#include "core/base/native_path.h"
#include "core/tensor/host_tensor.h"

#include <cstdio>
#include <utility>

namespace ks::layer {
namespace {

/// The errno, or 0.
int writeData(const Path& path, const std::string& bytes)
{
    const std::string header = tensor::npyHeader({tensor::ElementType::U8, {bytes.size()}});
    if (passesFileSizeLimit(header.size() + bytes.size())) {
        return EFBIG;
    }
    std::FILE* file = std::fopen(path.utf8().c_str(), "wbe");
    if (!file) {
        return errno;
    }
    const bool whole = std::fwrite(header.data(), 1, header.size(), file) == header.size()
        && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const int writeError = whole ? 0 : errno;
    if (std::fclose(file) != 0) {
        return errno;
    }
    return writeError;
}

} // namespace

std::unique_ptr<Snapshot> Snapshot::reserve(
    const Control& control, JournalWriter& journal, std::uint64_t launch, LaunchArguments arguments)
{
    // Files cost more than their bytes, so the budget bounds their number too.
    constexpr std::uint64_t leastCharge = 65536;
    std::uint64_t bytes = 0;
    for (const runtime::SavedMemory& memory : arguments.memories) {
        bytes += memory.bytes;
        if (memory.writable) {
            // It is saved again after the launch.
            bytes += memory.bytes;
        }
    }
    bytes = std::max(bytes, leastCharge);
    if (!control.reserve(bytes)) {
        journal.add(runtime::LaunchNotSaved{launch, runtime::LaunchNotSaved::Reason::Budget,
            Text::tr("its memory (%1 MiB) is past the budget", (bytes + (1U << 20U) - 1) >> 20U)});
        return nullptr;
    }
    runtime::InputsSaved record{.launch = launch,
        .number = ++control.ledger->savedLaunches,
        .arguments = std::move(arguments.arguments),
        .memories = std::move(arguments.memories)};
    return std::unique_ptr<Snapshot>(
        new Snapshot(control, journal, std::move(record), std::move(arguments.sources), bytes));
}

Snapshot::Snapshot(const Control& control, JournalWriter& journal, runtime::InputsSaved record,
    std::vector<MemorySource> sources, std::uint64_t reserved)
    : m_control(control)
    , m_journal(journal)
    , m_record(std::move(record))
    , m_sources(std::move(sources))
    , m_reserved(reserved)
{
}

bool Snapshot::hasAllocations() const
{
    return std::ranges::any_of(m_sources, [](const MemorySource& source) { return source.allocation.has_value(); });
}

bool Snapshot::isReading(const void* base) const
{
    const auto readsIt = [&](const Transfer& transfer) {
        const auto& allocation = m_sources[transfer.memory].allocation;
        return allocation && allocation->base == base && statusOf(transfer.event) > CL_COMPLETE;
    };
    return std::ranges::any_of(
        m_transfers, [&](const auto& transfers) { return transfers && std::ranges::any_of(*transfers, readsIt); });
}

cl_int Snapshot::enqueue(cl_command_queue queue, Transfer& transfer, std::span<const cl_event> waits) const
{
    const runtime::SavedMemory& memory = m_record.memories[transfer.memory];
    const MemorySource& source = m_sources[transfer.memory];
    const auto count = static_cast<cl_uint>(waits.size());
    const cl_event* list = listOrNull(waits);
    if (const auto& allocation = source.allocation) {
        return allocation->copy(queue, CL_FALSE, transfer.bytes.data() + source.padding, allocation->base,
            allocation->bytes, count, list, &transfer.event);
    }
    cl_mem object = source.object;
    const std::uint64_t start = source.start;
    const runtime::ImageShape image = memory.image.value_or(runtime::ImageShape());
    const std::array<std::size_t, 3> origin{};
    const std::array<std::size_t, 3> region{
        image.width, std::max<std::size_t>(image.height, 1), std::max<std::size_t>(image.depth, 1)};
    char* target = transfer.bytes.data();

    const auto flags = ask<cl_mem_flags>(driver.clGetMemObjectInfo, object, CL_MEM_FLAGS);
    if ((flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) == 0) {
        if (memory.image) {
            return driver.clEnqueueReadImage(
                queue, object, CL_FALSE, origin.data(), region.data(), 0, 0, target, count, list, &transfer.event);
        }
        return driver.clEnqueueReadBuffer(
            queue, object, CL_FALSE, start, memory.bytes, target, count, list, &transfer.event);
    }
    // The host may not read this memory, so the device copies it into a buffer that the host may read.
    cl_int status = CL_SUCCESS;
    cl_mem copy = driver.clCreateBuffer(ask<cl_context>(driver.clGetMemObjectInfo, object, CL_MEM_CONTEXT),
        CL_MEM_READ_WRITE, memory.bytes, nullptr, &status);
    if (!copy) {
        return status;
    }
    cl_event copied = nullptr;
    if (memory.image) {
        status = driver.clEnqueueCopyImageToBuffer(
            queue, object, copy, origin.data(), region.data(), 0, count, list, &copied);
    } else {
        status = driver.clEnqueueCopyBuffer(queue, object, copy, start, 0, memory.bytes, count, list, &copied);
    }
    if (status == CL_SUCCESS) {
        status =
            driver.clEnqueueReadBuffer(queue, copy, CL_FALSE, 0, memory.bytes, target, 1, &copied, &transfer.event);
        driver.clReleaseEvent(copied);
    }
    driver.clReleaseMemObject(copy);
    return status;
}

std::vector<cl_event> Snapshot::read(cl_command_queue queue, runtime::Moment moment, std::span<const cl_event> waits)
{
    std::vector<Transfer>& transfers = m_transfers.at(static_cast<std::size_t>(moment)).emplace();
    // The driver will write into each transfer, so the vector must not move them.
    transfers.reserve(m_record.memories.size());
    std::vector<cl_event> events;
    for (std::size_t index = 0; index < m_record.memories.size() && !m_abandoned; ++index) {
        if (moment == runtime::Moment::After && !m_record.memories[index].writable) {
            continue;
        }
        cl_int status = CL_OUT_OF_HOST_MEMORY;
        try {
            status = enqueue(queue,
                transfers.emplace_back(Transfer{index, std::string(m_record.memories[index].bytes, '\0')}), waits);
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the status says so
        }
        if (status == CL_SUCCESS) {
            events.push_back(transfers.back().event);
        } else {
            giveUp(Text::tr("its memory cannot be read: OpenCL error %1", status));
        }
    }
    std::erase_if(transfers, [](const Transfer& transfer) { return !transfer.event; });
    driver.clFlush(queue);
    return events;
}

bool Snapshot::advance()
{
    for (const runtime::Moment moment : {runtime::Moment::Before, runtime::Moment::After}) {
        auto& transfers = m_transfers.at(static_cast<std::size_t>(moment));
        if (!transfers) {
            continue;
        }
        if (std::ranges::any_of(*transfers, [](const Transfer& each) { return statusOf(each.event) > CL_COMPLETE; })) {
            return false;
        }
        if (!m_abandoned) {
            store(moment, *transfers);
        }
        for (const Transfer& transfer : *transfers) {
            driver.clReleaseEvent(transfer.event);
        }
        transfers.reset();
    }
    return true;
}

bool Snapshot::holdsAddress(const Transfer& transfer) const
{
    const MemorySource& source = m_sources[transfer.memory];
    if (!source.mayHoldAddresses) {
        return false;
    }
    constexpr std::size_t wordBytes = sizeof(std::uintptr_t);
    for (std::size_t offset = source.padding; offset + wordBytes <= transfer.bytes.size(); offset += wordBytes) {
        const auto word = numberAt<std::uintptr_t>(transfer.bytes, offset);
        const auto holdsIt = [&](const MemorySource& each) { return each.allocation && each.allocation->holds(word); };
        if (std::ranges::any_of(m_sources, holdsIt)) {
            return true;
        }
    }
    return false;
}

void Snapshot::store(runtime::Moment moment, const std::vector<Transfer>& transfers)
{
    for (const Transfer& transfer : transfers) {
        if (const cl_int status = statusOf(transfer.event); status < 0) {
            giveUp(Text::tr("its memory cannot be read: OpenCL error %1", status));
            return;
        }
        if (holdsAddress(transfer)) {
            giveUp(Text::tr("its memory holds pointers, which would lead nowhere in a replay"));
            return;
        }
        const Path path = m_control.folder / runtime::dataFile(m_record.number, transfer.memory, moment);
        if (const int error = writeData(path, transfer.bytes); error != 0) {
            giveUp(Text::tr("its memory cannot be written: %1", std::generic_category().message(error)));
            return;
        }
    }
    if (moment == runtime::Moment::Before) {
        m_journal.add(m_record);
        m_inputsStored = true;
    } else {
        m_journal.add(runtime::OutputsSaved{m_record.launch});
    }
}

void Snapshot::giveUp(const Text& why)
{
    m_journal.add(runtime::LaunchNotSaved{m_record.launch, runtime::LaunchNotSaved::Reason::Failed, why});
    // Stored inputs are kept: the launch can be replayed from them, though its output cannot be checked.
    if (m_inputsStored) {
        m_abandoned = true;
        removeFiles(runtime::Moment::After);
    } else {
        discard();
    }
}

void Snapshot::discard()
{
    m_abandoned = true;
    m_control.refund(std::exchange(m_reserved, 0));
    removeFiles(runtime::Moment::Before);
}

void Snapshot::removeFiles(runtime::Moment moment) const
{
    for (std::size_t memory = 0; memory < m_record.memories.size(); ++memory) {
        std::error_code ignored;
        std::filesystem::remove(
            toNative(m_control.folder / runtime::dataFile(m_record.number, memory, moment)), ignored);
    }
}

} // namespace ks::layer
