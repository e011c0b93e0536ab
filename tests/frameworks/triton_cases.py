"""Programs that make Triton compile one kernel many times, each with the edit that cures it. No GPU is needed.

Usage: triton_cases.py FOLDER < jobs.json. A job is {"case", "cure", "targets", "name"}, and fills the cache NAME.
"""
import json
import os
import sys
import types
from pathlib import Path

sys.modules["torch"] = types.SimpleNamespace(Tensor=type("Tensor", (), {}))
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

NVIDIA, AMD = GPUTarget("cuda", 80, 32), GPUTarget("hip", "gfx942", 64)


class Buffer:
    def __init__(self, dtype=tl.float32, address=1 << 20):
        self.dtype, self.address = dtype, address

    def data_ptr(self):
        return self.address

    def ptr_range(self):
        return 4096


def use(target):
    triton.runtime.driver.set_active(
        types.SimpleNamespace(
            get_current_target=lambda: target, get_current_device=lambda: 0, get_current_stream=lambda _: 0
        )
    )


def scale(source, result, count, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(result + index, tl.load(source + index, index < count) * 3, index < count)


def shift(source, result, LENGTH: tl.constexpr, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(result + index, tl.load(source + index, index < LENGTH) + 5, index < LENGTH)


def launch(kernel, *arguments, **options):
    kernel.run(*arguments, grid=(1,), warmup=True, **options)


def counts(job, target=NVIDIA):
    use(target)
    kernel = triton.jit(scale, do_not_specialize=[each["argument"] for each in job.get("targets", [])])
    for count, address in ((1, 0), (48, 0), (50, 0), (64, 0), (50, 4)):
        launch(kernel, Buffer(address=1024 + address), Buffer(), count, 128)


def counts_amd(job):
    counts(job, AMD)


def lengths(job):
    use(NVIDIA)
    if job.get("cure"):
        del shift.__annotations__["LENGTH"]
    kernel = triton.jit(shift, do_not_specialize=["LENGTH"] if job.get("cure") else [])
    for length, block in ((77, 128), (128, 128), (300, 128), (512, 128), (77, 256)):
        launch(kernel, Buffer(), Buffer(), length, block)


def tuned(_job):
    use(NVIDIA)
    kernel = triton.jit(scale)
    for dtype, block, warps in ((tl.float32, 128, 4), (tl.float32, 512, 4), (tl.float32, 128, 2), (tl.float16, 128, 4)):
        launch(kernel, Buffer(dtype), Buffer(dtype), 50, block, num_warps=warps)


def server(_job):
    lengths({})
    counts({})


if __name__ == "__main__":
    for each in json.load(sys.stdin):
        if (child := os.fork()) == 0:
            os.environ["TRITON_CACHE_DIR"] = str(Path(sys.argv[1]) / each["name"])
            globals()[each["case"]](each)
            os._exit(0)
        if os.waitpid(child, 0)[1] != 0:
            sys.exit(f"{each['name']} failed")
