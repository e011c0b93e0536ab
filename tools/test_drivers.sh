#!/usr/bin/env bash
# Installs other OpenCL runtimes, each in a private prefix, and runs doctor and the launch, tuning and capture tests on
# them. Nothing is registered in /etc/OpenCL/vendors. Use it through ./dev test-drivers.
# Usage: BUILD_FOLDER PRESET [intel] [pocl7] [rusticl]
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root build=$1 preset=$2
shift 2
readonly prefixes=${KERNELSCOPE_DRIVERS:-$root/build/drivers}
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=tools/conda_forge.sh
source "$root/tools/conda_forge.sh"

readonly suites='^(Launches|WrittenLaunches|Verdicts|Tunings|Capturing|CapturedHeaders|DeviceSession)\.'

install_rusticl() {
    local -r prefix=$prefixes/rusticl
    local -a needed
    # Installing the package itself would register the driver for every program.
    mapfile -t needed < <(apt-cache depends mesa-opencl-icd | awk '$1 == "Depends:" && $2 !~ /^</ {print $2}')
    need "${needed[@]}"
    [[ ! -f $prefix/vendors/rusticl.icd ]] || return 0
    mkdir -p "$prefix/vendors"
    (cd "$prefix" && apt-get download -qq mesa-opencl-icd && dpkg --extract mesa-opencl-icd_*.deb .)
    find "$prefix/usr" -name libRusticlOpenCL.so.1 >"$prefix/vendors/rusticl.icd"
}

# examine FAILING_ROWS: doctor must fail just these, which are the driver's own faults.
examine() {
    local -r report=$prefixes/doctor-$runtime.json
    local failing
    rm -f "$report"
    "$build/bin/kernelscope-cli" doctor --output "$report" || true
    failing=$(jq --raw-output '[.checks[] | select(.status == "fail").name] | join(" ")' "$report")
    if [[ $failing != "$1" ]]; then
        echo "On $runtime, doctor fails \"$failing\", where \"$1\" was expected." >&2
        return 1
    fi
}

# run_tests PATTERN LEFT_OUT...
run_tests() {
    local -r pattern=$1
    shift
    local -r left_out=$(IFS='|' && echo "\.($*)\$")
    (cd "$root" && ctest --preset "$preset" --parallel "$(nproc)" --tests-regex "$pattern" --exclude-regex "$left_out")
}

try_intel() {
    from_conda_forge "$prefixes/intel" intel-opencl-rt
    from_conda_forge "$prefixes/cuda" --no-deps cuda-opencl
    # These tests choose their own driver and loader.
    KERNELSCOPE_INTEL_RUNTIME=$prefixes/intel KERNELSCOPE_CUDA_LOADER=$prefixes/cuda run_tests '^Installed' none
    # It needs a newer libstdc++ than Debian's, which then comes before AddressSanitizer's library.
    export OCL_ICD_VENDORS=$prefixes/intel/etc/OpenCL/vendors LD_PRELOAD=$prefixes/intel/lib/libstdc++.so.6
    export ASAN_OPTIONS=verify_asan_link_order=0 KERNELSCOPE_TEST_PLATFORM='Intel(R) OpenCL'
    examine ''
    # Even without capture, Debian's OpenCV finds no OpenCL here, and CLBlast's tuner crashes.
    run_tests "$suites" 'OpenCvShows.*' 'ClBlasts.*'
}

try_pocl7() {
    from_conda_forge "$prefixes/pocl7" 'pocl-cpu>=7'
    export OCL_ICD_VENDORS=$prefixes/pocl7/etc/OpenCL/vendors POCL_CACHE_DIR=$prefixes/pocl7/cache
    examine ''
    run_tests "$suites" none
}

try_rusticl() {
    install_rusticl
    export OCL_ICD_VENDORS=$prefixes/rusticl/vendors RUSTICL_ENABLE=llvmpipe LP_CL=1 KERNELSCOPE_TEST_PLATFORM=rusticl
    if dpkg --compare-versions "$(dpkg-deb --field "$prefixes"/rusticl/*.deb Version)" lt 23; then
        # It gives every kernel the same timestamps.
        examine clock
    else
        examine ''
    fi
    local -ra endless_loops=('ACrashAHang.*' 'EveryConfigurationEnds.*' 'AHopelessConfiguration.*' 'CtrlCAndAKill.*')
    local -ra sound_timestamps=('ASequenceShares.*' 'ProfilesFormAHistory.*' 'TwoProgramsWithOne.*')
    local -ra refused_programs=('EveryKindOfArgument.*' 'HeadersLinks.*' 'WhatCannotBeReplayed.*' 'AnOverrideRunsInside.*')
    # It cuts endless loops short, and its timestamps give no timeline and a warning in every capture. It also refuses
    # calls in some of the captured programs: links, SVM pointers, and the size of an argument.
    run_tests "$suites" "${endless_loops[@]}" "${sound_timestamps[@]}" "${refused_programs[@]}" 'ClBlasts.*'
}

(($#)) || set -- intel pocl7 rusticl
need jq
mkdir -p "$prefixes"
declare -a failed=()
for runtime in "$@"; do
    if [[ $(type -t "try_$runtime") != function ]]; then
        echo "The runtimes are intel, pocl7 and rusticl, not $runtime." >&2
        exit 2
    fi
    printf '\n== %s\n' "$runtime"
    # In the background, a failure ends this runtime's steps but not the script.
    "try_$runtime" &
    wait $! || failed+=("$runtime")
done
if ((${#failed[@]})); then
    echo "These runtimes fail: ${failed[*]}" >&2
    exit 1
fi
echo "These runtimes pass: $*"
