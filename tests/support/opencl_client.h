#pragma once

#include "tests/support/support.h"

#include <string>
#include <vector>

namespace ks::test {

/// A pyopencl program. Before `body` it has `ctx`, `queue`, `build(source, options)`, `buffer(values)` and
/// `read(buffer)`, and `ints` is a buffer of 0 to 63.
inline Words openClClient(const std::string& body)
{
    return {"/usr/bin/python3", "-W", "ignore", "-c", R"(
import numpy as np, os, pyopencl as cl, sys, threading
ctx = cl.Context([p for p in cl.get_platforms() if os.environ["KERNELSCOPE_TEST_PLATFORM"] in p.name][0].get_devices()[:1]); queue = cl.CommandQueue(ctx)
def build(source, options=""): return cl.Program(ctx, source).build(options)
def buffer(values, flags=0): return cl.Buffer(ctx, cl.mem_flags.COPY_HOST_PTR | flags, hostbuf=values)
def read(memory): values = np.empty(memory.size // 4, np.int32); cl.enqueue_copy(queue, values, memory); return values
ints = buffer(np.arange(64, dtype=np.int32))
SCALE = "kernel void scale(global int* o, int k) { o[get_global_id(0)] *= k; }"
)" + body};
}

} // namespace ks::test
