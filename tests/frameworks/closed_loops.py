"""Records real programs, applies each fix that Kernelscope offers, and counts again.

Usage: closed_loops.py KERNELSCOPE_CLI TORCH_PREFIX TRITON_PREFIX [--record]

With --record, it also writes the tests' recordings and the samples anew.
"""
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parents[1] / "resources/samples"
RECORDINGS = HERE.parent / "frameworks/recordings"
TORCH_CASES = ["lengths", "limit", "ones", "counter", "floats", "types", "strides", "modes", "classes", "layers"]
TRITON_CASES = ["counts", "counts_amd", "lengths", "tuned"]
CLI, TORCH, TRITON = (Path(each).resolve() for each in sys.argv[1:4])
failures = []


def python(prefix, *arguments, variables=None, **options):
    environment = os.environ | {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "CONDA_PREFIX": str(prefix)}
    command = [prefix / "bin/python", *arguments]
    return subprocess.run(command, env=environment | (variables or {}), check=True, text=True, **options)


def cli(*arguments):
    return json.loads(subprocess.run([CLI, *arguments, "--json"], stdout=subprocess.PIPE, check=False).stdout)


def judge(what, promised, measured):
    print(f"{'ok  ' if promised == measured else 'FAIL'} {what}: said {promised}, was {measured}")
    if promised != measured:
        failures.append(what)


def close_loops(prefix, program, cases, folder, source_of, count_of):
    """Gives, for each case, its count and the counts after each of its fixes."""
    def run(jobs):
        python(prefix, HERE / program, folder, input=json.dumps(jobs))

    run([{"case": case, "name": case} for case in cases])
    counts, jobs = {}, []
    for case in cases:
        answer = cli("explain", source_of(case))
        judge(f"{program} {case}", answer["misses"], count_of(case))
        counts[case] = {"compiles": count_of(case), "after": {}}
        for fix in (each for each in answer["suggestions"] if each["misses_after"] is not None):
            job = {"case": case, "kind": fix["kind"], "promised": fix["misses_after"]}
            jobs.append(job | {"name": f"{case}-{fix['kind']}", "cure": fix["kind"], "targets": fix["targets"]})
            if "environment" in fix:
                jobs.append(job | {"name": f"{case}-{fix['kind']}-variable", "environment": fix["environment"]})
    run(jobs)
    for job in jobs:
        judge(f"{program} {job['name']}", job["promised"], count_of(job["name"]))
        counts[job["case"]]["after"][job["kind"]] = count_of(job["name"])
    return counts


def verify_sample(folder):
    """The tutorial's steps, on Inductor."""
    shutil.copy(SAMPLES / "recompiles/serve.py", folder)
    variables = os.environ | {"PATH": f"{TORCH}/bin:{os.environ['PATH']}", "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor")}
    capture = [CLI, "capture", "-o", "run", "--record", "torch", "--", "python", "serve.py"]
    subprocess.run(capture, cwd=folder, env=variables, stdout=subprocess.DEVNULL, check=True)
    verified = json.loads(subprocess.run([CLI, "verify-fix", "run", "--json"], cwd=folder, env=variables, stdout=subprocess.PIPE, check=False).stdout)
    judge("serve.py verify-fix", verified["misses_promised"], verified["misses_measured"])


def portable(text, folder):
    """Without this machine's paths."""
    text = re.sub(r"[^\s\"'(]*/site-packages/", "", text)
    for place in (HERE, folder):
        # A guard's comment has the path without its first characters.
        text = re.sub(r"[^\s\"'(]*" + re.escape(place.name) + "/", "/app/", text)
    return text


def thinned(trace):
    """Without the payloads and the settings that make a trace large, none of which is read."""
    kept, keeps_payload = [], False
    for line in trace.splitlines():
        if not line.startswith("\t"):
            keeps_payload = "recompile_reasons" in line
            prefix, record = line.split("] ", 1)
            record = json.loads(record)
            if "compilation_metrics" in record:
                metrics = record["compilation_metrics"]
                record["compilation_metrics"] = {k: v for k, v in metrics.items() if re.match("co_|fail_|entire_|compile_id", k)}
            if re.search("compilation_metrics|describe_|recompile_reasons|dynamo_start|fx_graph_cache_", next(iter(record)) + str(record.get("artifact"))):
                kept.append(f"{prefix}] {json.dumps(record)}")
        elif keeps_payload:
            kept.append(line)
    return "\n".join(kept) + "\n"


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def save_cache(path, cache, folder):
    for file in cache.rglob("*.*"):
        times = file.stat()
        if file.suffix in (".cubin", ".hsaco"):
            # A path in a line table must keep its length.
            file.write_bytes(file.read_bytes().replace(bytes(folder), b"/app".ljust(len(bytes(folder)), b"/")))
        else:
            file.write_text(portable(file.read_text(), folder))
        os.utime(file, (times.st_atime, times.st_mtime))

    def anonymous(member):
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    with tarfile.open(path, "w:gz") as archive:
        archive.add(cache, path.name.split(".")[0], filter=anonymous)


def record(folder, counts):
    for case in TORCH_CASES:
        save(RECORDINGS / f"{case}.log.gz", portable((folder / f"{case}.log").read_text(), folder))
        trace = next((folder / f"{case}.trace").iterdir()).read_text()
        save(RECORDINGS / f"{case}.trace.gz", portable(thinned(trace), folder))
    (RECORDINGS / "counts.json").write_text(json.dumps(counts, indent=1) + "\n")
    trace = max((folder / "run/framework-logs/torch").iterdir(), key=lambda each: each.stat().st_size).read_text()
    save(SAMPLES / "recompiles/trace/dedicated_log_torch_trace_serve.log.gz", portable(thinned(trace), folder))

    shutil.copy(HERE / "triton_cases.py", folder / "kernels.py")
    jobs = [{"case": case, "name": f"saved/{case}"} for case in [*TRITON_CASES, "server"]]
    python(TRITON, folder / "kernels.py", folder, input=json.dumps(jobs))
    for case in TRITON_CASES:
        save_cache(RECORDINGS / f"triton_{case}.tar.gz", folder / "saved" / case, folder)
    save_cache(SAMPLES / "triton_cache.tar.gz", folder / "saved/server", folder)

    for name, arguments in (("cnn", []), ("cnn_channels_last", ["last"])):
        run = python(TORCH, SAMPLES / "onednn/cnn.py", *arguments, variables={"ONEDNN_VERBOSE": "1"}, stdout=subprocess.PIPE)
        save(SAMPLES / f"onednn/{name}.log.gz", run.stdout)


def main():
    with tempfile.TemporaryDirectory(prefix="app") as scratch:
        folder = Path(scratch)
        counts = {
            "torch": close_loops(TORCH, "torch_cases.py", TORCH_CASES, folder, lambda name: folder / f"{name}.trace",
                                 lambda name: int((folder / f"{name}.count").read_text())),
            "triton": close_loops(TRITON, "triton_cases.py", TRITON_CASES, folder / "caches", lambda name: folder / "caches" / name,
                                  lambda name: len(list((folder / "caches" / name).glob("*/__grp__*")))),
        }
        verify_sample(folder)
        if "--record" in sys.argv:
            record(folder, counts)
    sys.exit(f"Failed: {', '.join(failures)}" if failures else 0)


main()
