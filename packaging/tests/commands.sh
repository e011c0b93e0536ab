#!/usr/bin/env bash
# Usage: commands.sh PREFIX samples|kernels|metrics. Runs in the system under test, as its user.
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

case $2 in
samples) open_samples ;;
kernels) launch_and_capture ;;
metrics) expect 0 '"kind": ?"uncoalesced"' metrics "$samples/transpose/naive.json" --groups 2 --json ;;
*) exit 2 ;;
esac
