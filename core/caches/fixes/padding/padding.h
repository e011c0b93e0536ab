#pragma once

#include "core/base/task.h"
#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/replay/trace.h"

namespace ks::caches {

/// A size that enters the program, so that its user can pad it.
struct IndependentSize {
    /// oneDNN's word for it, such as "iw", or else its place: "matmul input 0, dimension 0".
    std::string name;
    std::string opType;
    Slot slot;
    std::int64_t least = 0;
    std::int64_t greatest = 0;
};

/// What padding adds, over all requests.
struct ExtraWork {
    double share = 0;
    /// No request has a count of multiply-adds, so elements were counted.
    bool inElements = false;
    /// Estimated from the times of executions, where the log has them.
    std::optional<double> timeMs;
};

/// Predicts a trace's requests if the program's inputs were padded. docs/padding.md has the method.
class PaddingModel {
public:
    /// It refers to the trace.
    PaddingModel(const Trace& trace, const Task& task);
    ~PaddingModel();

    /// None if nothing varies from step to step, or if the prediction is rough.
    const std::vector<IndependentSize>& sizes() const { return m_sizes; }
    /// No steps were found, yet some sizes vary. Each is then padded by itself.
    bool isRough() const;

    /// `names` are those of the sizes to round up; none stands for all. Several threads may call this at once.
    Trace pad(std::uint64_t bucket, const std::vector<std::string>& names) const;
    ExtraWork extraWorkOf(const Trace& padded) const;

private:
    struct Learnt;

    const Trace& m_trace;
    std::unique_ptr<Learnt> m_learnt;
    std::vector<IndependentSize> m_sizes;
};

} // namespace ks::caches
