#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer under AddressSanitizer and UBSan. Each target's corpus stays in build/fuzz, so a
# later run goes on from it. `./dev fuzz` installs what this needs.
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")/..
cd "$root"
readonly build=build/fuzz

# The longest input of each target, then the sources whose string literals make its dictionary.
declare -rA settings=(
    [packs]="4096 core/artifacts/pack"
    [stores]="4096 core/artifacts/elf"
    [models]="4096 core/artifacts/om"
    [traces]="4096 core/caches/importers core/descriptor/descriptor_json.cpp"
    [profiles]="4096 core/profiles/ascend"
    [logs]="4096 core/profiles/logs core/profiles/faults core/caches/recorded core/caches/select/pasted_error.cpp"
    [torch]="8192 core/caches/importers/torch"
    [onednn]="4096 core/profiles/onednn core/kernels/capture/onednn_splitter.cpp"
    [triton]="4096 core/artifacts/triton"
    [descriptors]="512 core/descriptor/shorthand_parser.cpp core/tensor"
    [launches]="2048 core/kernels/launch core/runtime/protocol/image.h"
    [expressions]="512 core/base/expression.cpp"
    [python]="512 core/kernels/tuning/interchange"
    [tuners]="4096 core/kernels/tuning/interchange"
    [drafts]="2048 core/kernels/draft core/kernels/sources/wrapped_source.cpp"
    [npy]="1024 core/tensor/npy.cpp"
    [messages]="1024 core/runtime/protocol"
    [journals]="4096 core/kernels/capture"
    [diagnoses]="8192 core/kernels/doctor/diagnosis_file.cpp"
    [problems]="4096 core/kernels/tuning/interchange"
    [archives]="8192 core/text/archive.cpp"
    [listings]="512 core/os/remote/remote_listing.cpp core/base/remote_name.cpp"
    [clangd]="2048 core/kernels/language/lsp_answers.cpp"
    [gpu]="32768 core/kernels/isa/amd core/kernels/isa/intel core/kernels/isa/nvidia"
)

usage() {
    echo "Usage: ./dev fuzz [--seconds N] [--jobs N] [TARGET...]"
    echo "Runs each target for N seconds (600), N at a time (one a core). The targets, all by default:"
    printf '  %s\n' "${!settings[@]}" | sort
}

refuse() {
    usage >&2
    exit 2
}

# Leaves its verdict on the standard output, and a file named `failed` if it found something.
fuzz() {
    local -r target=$1 folder=$build/runs/$1
    local -a setting
    read -ra setting <<<"${settings[$target]}"
    mkdir -p "$folder/corpus"
    rm -f "$folder/failed"
    grep --recursive --no-filename --invert-match '^#include' "${setting[@]:1}" | grep --only-matching '"[^"\\]*"' |
        LC_ALL=C grep --line-regexp '"[ -~]\{1,40\}"' | sort --unique >"$folder/dictionary"
    local -ri start=$SECONDS
    if KERNELSCOPE_FUZZ_TARGET=$target "$build/bin/kernelscope-fuzz" -max_total_time="$seconds" -timeout=25 \
        -max_len="${setting[0]}" -dict="$folder/dictionary" -artifact_prefix="$folder/" \
        "$folder/corpus" "$build/seeds/$target" &>"$folder/log"; then
        echo "$target: nothing found in $((SECONDS - start)) s;" \
            "$(sed -n 's/^#\([0-9]*\)\tDONE *cov: \([0-9]*\).*/\1 inputs, \2 edges/p' "$folder/log")"
    else
        touch "$folder/failed"
        echo "$target: FAILED after $((SECONDS - start)) s; see $folder/log"
        sed -n -e '/^BROKEN PROMISE\|^SUMMARY/s/^/  /p' \
            -e "s|.*Test unit written to |  KERNELSCOPE_FUZZ_TARGET=$target $build/bin/kernelscope-fuzz |p" "$folder/log"
    fi
}

seconds=600
jobs=$(nproc)
targets=()
while (($#)); do
    case $1 in
    --seconds | --jobs)
        [[ ${2:-} =~ ^[1-9][0-9]*$ ]] || refuse
        declare "${1#--}=$2"
        shift
        ;;
    -h | --help) usage && exit ;;
    *)
        [[ -n $1 && -n ${settings[$1]:-} ]] || refuse
        [[ " ${targets[*]} " == *" $1 "* ]] || targets+=("$1")
        ;;
    esac
    shift
done
((${#targets[@]})) || mapfile -t targets < <(printf '%s\n' "${!settings[@]}" | sort)

[[ -f $build/build.ninja ]] || cmake --preset fuzz --log-level=WARNING >&2
cmake --build --preset fuzz --parallel "$jobs" >&2
"$build/bin/make-seeds" tests "$build/share/kernelscope/samples" "$build/seeds"

# Most targets write a file for each input, so they do it in memory where they can.
TMPDIR=$(mktemp --directory --tmpdir=/dev/shm 2>/dev/null || mktemp --directory)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
# Noting where each block was allocated takes a quarter of the time. A finding that is run again shows it.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=0:quarantine_size_mb=16}

declare -i running=0
for target in "${targets[@]}"; do
    if ((running++ >= jobs)); then
        wait -n
    fi
    fuzz "$target" &
done
wait
for target in "${targets[@]}"; do
    [[ ! -e $build/runs/$target/failed ]] || exit 1
done
