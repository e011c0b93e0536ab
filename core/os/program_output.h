#pragma once

#include "core/os/child_process.h"

namespace ks::os {

struct ProgramOutput {
    ProgramEnd end;
    std::string output;
    /// Up to a mebibyte.
    std::string errors;

    bool succeeded() const { return end.status == 0; }
};

/// Runs a program that reads nothing, and gives all that it prints. One that passes its time limit, or prints more
/// than a gibibyte, is ended with its children.
Result<ProgramOutput> outputOf(const Invocation& invocation, std::chrono::milliseconds limit, const Task& task);

} // namespace ks::os
