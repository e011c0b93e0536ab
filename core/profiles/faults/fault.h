#pragma once

#include "core/base/result.h"
#include "core/profiles/faults/error_codes.h"

namespace ks::profiles {

/// One core that stopped.
struct FaultedCore {
    std::int64_t id = 0;
    bool isVector = false;
    CoreErrors errors;
    /// The log's own words for them.
    std::string message;
    /// Of the program counter from the kernel's entry. It has run on past the failing instruction. Nothing if the core
    /// was running other code.
    std::optional<std::uint64_t> offset;
    /// That of the failing instruction, where the unit that failed has kept its address.
    std::optional<std::uint64_t> correctedOffset;

    /// The function that covers it, from the pack or, in recent releases, from the log.
    std::string symbol;
    std::optional<std::uint64_t> symbolOffset;
    std::optional<std::uint64_t> objectOffset;
    /// Where that is in the pack's binary.
    std::optional<std::uint64_t> fileOffset;

    SourceLocation location;
};

/// One task that failed on the device.
struct Fault {
    enum class Kind : std::uint8_t { AiCore, AiVector, AiCpu };

    Kind kind = Kind::AiCore;
    std::optional<std::int64_t> pid;
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> stream;
    std::optional<std::int64_t> task;
    /// Empty if the log does not name it.
    std::string kernel;
    /// Of an AI CPU kernel.
    std::string library;
    /// The log's words for the error, where no core's line has them.
    std::string taskMessage;
    const TaskStatus* status = nullptr;
    /// In the log's order.
    std::vector<FaultedCore> cores;
    /// The JSON of the kernel's pack, and its binary if that is sound.
    Path pack;
    Path binary;
    SourceLocation location;

    CoreErrors errors() const;
    /// The log's own words, each text once.
    std::string message() const;
};

} // namespace ks::profiles
