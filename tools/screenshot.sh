#!/usr/bin/env bash
# Opens the samples, profiles the kernel, and saves the window as docs/screenshot.png. ./dev screenshot gives it a display.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp --directory)
readonly scratch samples=build/share/kernelscope/samples
XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch build/bin/kernelscope \
    "$samples"/{classifier.om,kernel_meta,matmul/gemm.json,images.jsonl} &
readonly program=$!
trap 'kill $program; rm -rf "$scratch"' EXIT

window=$(xdotool search --sync --onlyvisible --name Kernelscope | head -1)
xdotool windowfocus --sync "$window"
capture() {
    sleep "$2"
    import -window "$window" "$scratch/$1.png"
}
capture cache 2
xdotool key ctrl+Prior F6
capture kernel 16
xdotool key ctrl+Prior
capture folder 1
xdotool key ctrl+Prior
capture model 1
montage "$scratch"/{cache,folder,model,kernel}.png -tile 2x2 -geometry 1050x+6+6 -background '#8a919c' \
    -strip -colors 255 docs/screenshot.png
