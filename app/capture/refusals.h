#pragma once

#include "app/capture/kernels.h"

namespace ks::layer {

/// Records the launches that the driver refuses, for any thread. A program may repeat one without end, so each kernel,
/// sizes and status has one record, whose count is rewritten in place.
class Refusals {
public:
    explicit Refusals(JournalWriter& journal)
        : m_journal(journal)
    {
    }

    /// False in most programs, whose launches then need not be described to this class.
    bool any() const { return m_any; }
    /// Whether its like has been refused so often that it is worth neither a record in advance nor a snapshot.
    bool expects(const Attempt& attempt);

    void noteRefused(const Attempt& attempt, cl_int status);
    void noteAccepted(const Attempt& attempt);

private:
    /// What decides whether a driver takes a launch, as far as the layer can see.
    struct Circumstances {
        std::size_t program = 0;
        std::string kernel;
        runtime::WorkSize global;
        runtime::WorkSize local;
        cl_command_queue queue = nullptr;
        std::size_t unsetArguments = 0;
        std::size_t localBytes = 0;

        auto operator<=>(const Circumstances&) const = default;
    };
    /// The kernel's name, the global and local sizes, and the status.
    using RefusalKind = std::tuple<std::string, runtime::WorkSize, runtime::WorkSize, cl_int>;

    static Circumstances circumstancesOf(const Attempt& attempt);
    void count(const Attempt& attempt, cl_int status);

    JournalWriter& m_journal;
    std::atomic<bool> m_any = false;
    std::mutex m_mutex;
    std::map<RefusalKind, JournalWriter::Counter> m_counters;
    // These two count the refusals since the last launch that was accepted.
    std::map<Circumstances, std::uint64_t> m_streaksAlike;
    std::map<std::string, std::uint64_t> m_streaksOfKernels;
};

} // namespace ks::layer
