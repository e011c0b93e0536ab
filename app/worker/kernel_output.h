#pragma once

#include <mutex>
#include <string>
#include <thread>

namespace ks::worker {

/// Takes over standard output, and keeps the start of what kernels print there.
class KernelOutput {
public:
    struct Printed {
        std::string text;
        bool cut = false;
    };

    KernelOutput();

    /// What was printed since the last call.
    Printed take();

private:
    void drain();

    int m_pipe;
    std::mutex m_mutex;
    Printed m_printed;
    std::jthread m_reader;
};

} // namespace ks::worker
