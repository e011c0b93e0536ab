"""Programs that make torch.compile compile again, each with the edits that cure it.

Usage: torch_cases.py FOLDER < jobs.json. A job is {"case", "cure", "targets", "environment", "name"}. Each runs in a
process of its own, and leaves NAME.log, NAME.trace and NAME.count, the number of calls that the back end had.
"""
import itertools
import json
import os
import sys
from pathlib import Path

import torch
import torch._dynamo
from torch._dynamo.decorators import mark_unbacked


class Run:
    def __init__(self, cure, targets):
        self.cure, self.targets, self.compiles = cure, targets, 0

    def compile(self, function, **options):
        def backend(graph, _inputs):
            self.compiles += 1
            return graph.forward

        return torch.compile(function, backend=backend, **options)

    def cured(self, name, value):
        """The argument after the edit that was suggested for it, if any was."""
        for target in (each for each in self.targets if each["argument"] == name):
            if self.cure == "mark_dynamic":
                torch._dynamo.mark_dynamic(value, target["dim"])
            elif self.cure == "mark_unbacked":
                mark_unbacked(value, target["dim"])
            elif self.cure == "pass_tensor":
                value = torch.tensor(value)
            elif self.cure == "cast":
                value = value.to(torch.float32)
            elif self.cure == "contiguous":
                value = value.contiguous()
        return value


def lengths(run):
    def embed(batch):
        return batch["ids"].sum(1) * batch["weights"].sum(0)

    compiled = run.compile(embed, dynamic=False)
    for length in (7, 19, 12, 19, 33):
        ids, weights = torch.ones(4, length), torch.ones(length, 4)
        compiled({"ids": run.cured("batch['ids']", ids), "weights": run.cured("batch['weights']", weights)})


def limit(run):
    def blur(frame):
        return frame.mean(-1)

    compiled = run.compile(blur, dynamic=False)
    for width in range(10, 22):
        compiled(run.cured("frame", torch.ones(3, 8, width)))


def ones(run):
    def double(rows):
        return rows * 2

    compiled = run.compile(double)
    for count in (5, 1, 9, 0):
        compiled(run.cured("rows", torch.ones(count, 4)))


def counter(run):
    class Warmup(torch.nn.Module):
        def forward(self, x):
            return x * self.tick

    module = Warmup()
    compiled = run.compile(module)
    for tick in range(2, 7):
        module.tick = run.cured("self.tick", tick)
        compiled(torch.ones(4))


def floats(run):
    def decay(x, rate):
        return x * rate

    compiled = run.compile(decay, dynamic=False)
    for rate in (0.5, 0.25, 1e-5, -2.0):
        compiled(torch.ones(4), run.cured("rate", rate))


def types(run):
    def center(x):
        return x - x.mean()

    compiled = run.compile(center)
    for dtype in (torch.float32, torch.float16, torch.float64):
        compiled(run.cured("x", torch.ones(4, dtype=dtype)))


def strides(run):
    def clip(x):
        return x.relu()

    compiled = run.compile(clip, dynamic=False)
    for x in (torch.ones(6, 6), torch.ones(6, 6).t(), torch.ones(6, 12)[:, ::2]):
        compiled(run.cured("x", x))


def modes(run):
    def square(x):
        return x @ x

    compiled = run.compile(square)
    for with_gradients in (True, False):
        with torch.set_grad_enabled(with_gradients and not run.cure):
            compiled(torch.ones(4, 4))


def classes(run):
    def make():
        class Settings:
            gain = 2

        return Settings

    def amplify(x, settings):
        return x * settings.gain

    compiled, once = run.compile(amplify), make()
    for _ in range(4):
        compiled(torch.ones(4), (once if run.cure else make())())


def layers(run):
    def project(hidden, weight):
        return hidden @ weight

    compiled = run.compile(project, dynamic=False)
    for batch, width in itertools.product((4, 6), (8, 16, 32)):
        compiled(run.cured("hidden", torch.ones(batch, width)), torch.nn.Parameter(torch.ones(width, 2)))


def work(folder, job):
    base = folder / job["name"]
    os.environ.update(TORCH_LOGS="recompiles", TORCH_TRACE=f"{base}.trace")
    os.dup2(os.open(f"{base}.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644), 2)
    # PyTorch reads these variables as it is imported, which takes longer than all the cases together.
    torch._logging._internal.LOG_TRACE_HANDLER = None
    torch._logging._init_logs()
    torch.compiler.config.dynamic_sources = job.get("environment", {}).get("TORCH_COMPILE_DYNAMIC_SOURCES", "")
    run = Run(job.get("cure"), job.get("targets", []))
    globals()[job["case"]](run)
    Path(f"{base}.count").write_text(str(run.compiles))


if __name__ == "__main__":
    for each in json.load(sys.stdin):
        if (child := os.fork()) == 0:
            work(Path(sys.argv[1]), each)
            os._exit(0)
        if os.waitpid(child, 0)[1] != 0:
            sys.exit(f"{each['name']} failed; see its log")
