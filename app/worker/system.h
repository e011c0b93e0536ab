#pragma once

#include <chrono>
#include <span>

// What the worker asks of the system. Descriptors are the C library's.

namespace ks::worker {

/// A crash then leaves no core file and opens no dialog, and threads get large stacks. Call it first.
void prepareProcess();
bool isStartedByHand();
/// No destructor and no library's clean-up runs.
[[noreturn]] void exitAtOnce(int status);

struct ClientPipes {
    int input = -1;
    int output = -1;
};
/// Takes them off standard input, which then has nothing to read, and standard output.
ClientPipes takeClientPipes();
/// Makes standard output a pipe, and gives its other end.
int pipeOwnOutput();

/// True once there are bytes to read, or the pipe has ended.
bool awaitBytes(int descriptor, std::chrono::milliseconds limit);
/// True once the writer is gone.
bool awaitHangUp(int descriptor, std::chrono::milliseconds limit);

/// These give the number of bytes, and 0 at the end or for an error.
std::size_t readSome(int descriptor, std::span<char> target);
std::size_t writeSome(int descriptor, std::span<const char> bytes);

} // namespace ks::worker
