#pragma once

#include "core/base/text.h"

#include <array>

namespace ks::bench {

/// The work-items of a tuned launch. It has many divisors.
constexpr int tunedItems = 5040;
inline constexpr std::array localSizes{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 24, 28, 30};

/// Every tenth binary has `largeBytes` more.
void makePacks(const Path& folder, int count, std::size_t largeBytes);

/// Its libraries' payloads are holes.
void makeSparseStore(const Path& path, std::uint32_t count, std::uint32_t payloadBytes);

/// Convolutions and additions, of which about a tenth are distinct.
void makeTrace(const Path& path, int requests);
/// Calls of one operator with six inputs, every dimension of which varies by itself, so that no two are near.
void makeScatteredTrace(const Path& path, int requests);
/// A torch_npu profile whose timeline has about that many events, all of them calls or kernels. A fifth of the calls is
/// unserved.
void makeProfile(const Path& folder, int events, int rank);

/// Residual blocks of two branches, each operator with a kernel, and a constant for each convolution.
void makeNetwork(const Path& path, int operators);

/// k.json and k.cl. Its `tune` has 20 configurations for each of `builds`.
void makeLaunch(const Path& folder, int items, int builds);

/// k.json and k.cl, with twin.cl, which is the same code, and more.cl, which does 20% more work.
void makeRivals(const Path& folder, int items);

/// Functions of four lines, and a kernel.
void makeLongSource(const Path& path, int lines);
/// Like an image library's file: many kernels of fifteen lines, which call built-in functions.
void makeManyKernels(const Path& path, int lines);
/// The launch of a naive product of square matrices.
void makeMatmul(const Path& path, int size);

/// Models of 200 operators and traces of 2,000 requests, in turns.
std::vector<Path> makeModelsAndTraces(const Path& folder, int count);

/// One kernel of 200 operations, compiled for each length.
void makeTritonCache(const Path& folder, int variants);
/// oneDNN's exec lines, of 500 shapes.
void makeExecutions(const Path& file, int lines);
/// Each compile has 200 kB of payload, as Inductor's have.
void makeTorchTrace(const Path& file, int compiles);

} // namespace ks::bench
