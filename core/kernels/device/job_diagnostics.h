#pragma once

#include "core/base/result.h"

namespace ks::kernels {

/// What the compiler and the other steps of a job have to say. A job fills it in whether or not it then succeeds, as
/// its error holds only the first of a failed build's messages.
struct JobDiagnostics {
    Problems problems;
    /// The job got as far as the device, so these replace the messages of any earlier build.
    bool reachedDevice = false;

    void add(const Problems& more) { problems.insert(problems.end(), more.begin(), more.end()); }
    void addBuild(const Problems& ofBuild)
    {
        reachedDevice = true;
        add(ofBuild);
    }
};

} // namespace ks::kernels
