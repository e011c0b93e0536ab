#!/usr/bin/env bash
# Usage: commands.sh PREFIX samples|kernels|metrics|frozen. Runs in the system under test, as its user.
set -euo pipefail

# shellcheck source=packaging/tests/expect.sh
source "$(dirname "$0")/expect.sh"

readonly cli=$1/bin/kernelscope-cli samples=$1/share/kernelscope/samples
scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT

open_samples() {
    # One sample pack is damaged on purpose.
    expect 1 '"integrity": ?"mismatch"' verify "$samples/kernel_meta" --json
    expect 0 '"kind": ?"so-store"' verify "$samples/libraries.sostore" --json
    expect 0 '"kind": ?"om"' verify "$samples/classifier.om" --json
    expect 0 '"misses": ?[1-9]' explain "$samples/images.jsonl" --json
}

launch_and_capture() {
    local -r verified='"verified": ?true'
    local launch
    expect 0 "$verified" run "$samples/blend/blend.json" --json
    expect 0 "$verified" capture -o "$scratch/capture" -- "$cli" run "$samples/matmul/matmul.json" --json
    for launch in "$scratch"/capture/launches/*.json; do
        expect 0 "$verified" run "$launch" --json
    done
}

# /tmp/frozen is a copy of tests/frozen: what users have saved with each release.
open_frozen() {
    local -r verified='"verified": ?true'
    local file history
    cp -r /tmp/frozen "$scratch"
    cd "$scratch/frozen"
    for file in launch-1.json capture-*/launches/*.json; do
        expect 0 "$verified" run "$file" --json
    done
    expect 0 "$verified" run launch-1-reference/launch.json --run-reference --json
    for file in capture-*; do
        expect 0 'Ended with +exit status 0' capture "$file"
    done
    for file in profile-*.json; do
        expect 0 'Median 20.0 ' profile "$file"
    done
    for file in workspace-*.kernelscope; do
        expect 0 '1 of 1 overrides are on' overrides list --workspace "$file"
    done
    expect 0 '3.00 times faster' tune tuning-1.json
    expect 1 '2 rows fail' doctor doctor-1.json
    expect 0 . store build manifest-1.json -o built
    expect 0 libscale.so inspect built

    # A comparison is read from its kernel's history, so it takes the place of a new one.
    export XDG_DATA_HOME=$scratch/data
    { cat scale.cl && echo '// The same code.'; } >twin.cl
    "$cli" ab launch-1.json --override scale=twin.cl >/dev/null || (($? == 1))
    history=$(find "$XDG_DATA_HOME" -path '*/attempts/*.json')
    cp attempt-1.json "$history"
    expect 0 '"taken": ?"2026-01-02T03:04:05.006Z"' history launch-1.json --json
}

case $2 in
samples) open_samples ;;
kernels) launch_and_capture ;;
metrics) expect 0 '"kind": ?"uncoalesced"' metrics "$samples/transpose/naive.json" --groups 2 --json ;;
frozen) open_frozen ;;
*) exit 2 ;;
esac
