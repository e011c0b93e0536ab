#!/usr/bin/env bash
# Usage: test_cluster.sh PREFIX [slurm] [parallel]. Runs the recipes as docs/clusters.md has them, with the command line
# in PREFIX/bin. One task is killed midway, and running the recipe again must keep its results and finish the search.
set -euo pipefail
shopt -s inherit_errexit

root=$(dirname "$(dirname "$(readlink -f "$0")")")
prefix=$(readlink -f "$1")
readonly root prefix
shift
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=tools/slurm_node.sh
source "$root/tools/slurm_node.sh"

# Eight builds, one for each shard, with six local sizes each.
readonly space='{"defines": {"COLUMNS": [2, 4, 8, 16], "ROWS": [1, 2]}, "local": [[1, 1], [2, 2], [4, 4], [8, 8], [8, 2], [16, 4]]}'
readonly configurations=48 victim=2

fail() {
    echo "FAILED: $*" >&2
    tail --verbose --lines 15 ./*.log ./*.out ../slurm/*.log >&2 2>/dev/null || true
    exit 1
}

# recipe HEADING prints the section's shell commands, one a line.
recipe() {
    # shellcheck disable=SC2016 # These backquotes are Markdown's.
    sed -n "/^## $1\$/,/^## /p" "$root/docs/clusters.md" | sed -n '/^```sh$/,/^```$/{/^```/!p}' | sed --null-data 's/\\\n//g'
}

count_results() {
    jq '.results | length' "$1" 2>/dev/null || echo 0
}

stop_slurm_task() {
    scancel "$(squeue --noheader --format %F | sed -n 1p)_$victim"
}

# This script's namespace holds no other processes than its own.
stop_parallel_task() {
    kill -KILL "$(pgrep --newest --full -- "^[^ ]*kernelscope-cli.* --shard $victim/")"
}

# try_recipe NAME HEADING
try_recipe() {
    local -a commands
    local command search kept
    mapfile -t commands < <(recipe "$2")
    ((${#commands[@]} == 3)) || fail "docs/clusters.md should have three commands under $2: search, merge and finish"
    cp --recursive "$prefix/share/kernelscope/samples/matmul" "$scratch/$1 作业"
    cd "$scratch/$1 作业"
    jq ".tune = $space | .defines.COLUMNS = 2" "$prefix/share/kernelscope/samples/matmul/gemm.json" >gemm.json
    # With nothing in its cache, PoCL takes long enough for a task to be caught midway.
    export POCL_CACHE_DIR=$scratch/$1.cache

    sh -c "${commands[0]}" >search.log 2>&1 </dev/null &
    search=$!
    until (($(count_results "part-$victim.json") > 0)); do
        kill -0 "$search" 2>/dev/null || fail "the search ended, and shard $victim has no result"
        sleep 0.05
    done
    "stop_$1_task"
    ! wait "$search" || fail "the search's exit status hides that a task was killed"
    cp "part-$victim.json" killed.json
    kept=$(count_results killed.json)
    ((kept > 0 && kept < configurations / 8)) || fail "the task was not killed midway: it has $kept results"
    sh -c "${commands[1]}" >merge.log 2>&1 </dev/null || fail "${commands[1]}"
    grep --quiet "without a result: $((configurations / 8 - kept)) of $configurations" merge.log || fail "merge hides the gap"
    echo "  ok: a task was killed after $kept of its $((configurations / 8)) configurations, and merge reports the gap"

    for command in "${commands[@]}"; do
        sh -c "$command" >>again.log 2>&1 </dev/null || fail "$command"
    done
    # A configuration that was searched again would have other samples.
    jq --exit-status --slurpfile killed killed.json '$killed[0].results - .results == []' "part-$victim.json" >/dev/null ||
        fail "the killed task's results were not kept"
    ! grep --quiet 'without a result' again.log || fail "the parts still leave a gap"
    jq --exit-status --argjson all "$configurations" '.finished and (.finalists | length) > 1
        and (.results | length == $all and all(.status == "ok") and (unique_by([.defines, .local]) | length) == $all)' \
        results.json >/dev/null || fail "results.json lacks a configuration or its finalists"
    echo "  ok: run again, it keeps those results, and ends with all $configurations verified and the finalists timed"
}

try_slurm() {
    start_slurm "$root/build/slurm" "$scratch/slurm"
    sbatch --version
    try_recipe slurm Slurm
}

try_parallel() {
    parallel --version | sed -n 1p
    # PoCL shows its CPU as four devices.
    POCL_DEVICES='pthread pthread pthread pthread' try_recipe parallel 'GNU parallel'
}

(($#)) || set -- parallel slurm
for kind in "$@"; do
    [[ $kind == slurm || $kind == parallel ]] || fail "there is no recipe called $kind"
done
if (($$ != 1)); then
    need iproute2 jq parallel procps
    [[ " $* " != *" slurm "* ]] || fetch_slurm "$root/build/slurm"
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    exec "${as_root[@]}" unshare --mount --net --uts --pid --fork --kill-child --mount-proc "$0" "$prefix" "$@"
fi

scratch=$(mktemp --directory)
readonly scratch
trap 'rm -rf "$scratch"' EXIT
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME
export HOME=$scratch PATH=$prefix/bin:$PATH:/usr/sbin KERNELSCOPE_LANGUAGE=en KERNELSCOPE_LOCK_FOLDER=$scratch
for kind in "$@"; do
    "try_$kind"
done
echo "The recipes pass."
