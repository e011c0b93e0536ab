#!/usr/bin/env bash
# Usage: server_commands.sh PREFIX. What could go wrong because the command line brings its own glibc. It runs in an old
# system whose OpenCL loader has no layers, with the link and the worker in ~/.local/bin, and 模型.zip and 模型.tar in /tmp.
set -euo pipefail
# shellcheck source=packaging/tests/expect.sh
source "$(dirname "$0")/expect.sh"

readonly prefix=$1 cli=$HOME/.local/bin/kernelscope-cli samples=$1/share/kernelscope/samples
readonly launch=$samples/blend/blend.json verified='"verified": ?true'
cd "$(mktemp --directory)"

fail() {
    echo "$*" >&2
    exit 1
}

read_chinese_names() {
    local locale archive
    for locale in C zh_CN.UTF-8 zh_CN.GBK; do
        for archive in /tmp/模型.{zip,tar}; do
            LC_ALL=$locale expect 0 '分类器\.om' verify "$archive" --json
        done
        [[ -z $(env LC_ALL=$locale "$cli" --version 2>&1 >/dev/null) ]] || fail "it complains of the locale $locale"
    done
    LANG=zh_CN.UTF-8 expect 2 '^错误' verify missing.om
    LANG=en_US.UTF-8 expect 2 '^error' verify missing.om
}

# The system's libm cannot be loaded beside another glibc, and a shell would drop the last variable.
readonly users_variables=(LANG=zh_CN.UTF-8 LC_ALL= LD_LIBRARY_PATH=/lib64 LD_PRELOAD=/lib64/libm.so.6
    PATH="$PWD:/usr/bin" HOME="$HOME" 'BASH_FUNC_module%%=() { :; }')

# expect_users_variables WHO FILE: apart from those that capture sets on purpose.
expect_users_variables() {
    local -r found=$(tr '\0' '\n' <"$2" | grep -Ev '^(OPENCL_LAYERS|KERNELSCOPE_CAPTURE|LD_AUDIT|PYOPENCL_\w+|OPENCV_\w+)=' | sort)
    [[ $found == "$(printf '%s\n' "${users_variables[@]}" | sort)" ]] || fail "$1 got other variables than the user's:"$'\n'"$found"
}

pass_variables_on() {
    quietly env --ignore-environment "${users_variables[@]}" "$cli" capture -o variables -- cp /proc/self/environ captured
    expect_users_variables "a captured program" captured

    # This ssh goes nowhere: it runs the command here, which starts the worker from the worker's archive.
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/bash' 'cp /proc/$$/environ sent' 'exec sh -c "${*: -1}"' >ssh
    chmod +x ssh
    quietly env --ignore-environment "${users_variables[@]}" "$cli" run "$launch" --remote far --json
    grep --quiet --extended-regexp "$verified" log || fail "the launch through ssh was not verified"
    expect_users_variables ssh sent
}

quietly() {
    "$@" >log 2>&1 || fail "$*"$'\n'"$(cat log)"
}

swap_the_loader() {
    expect 0 '"layers": ?false' doctor --only launch --only capture --only crash --json
    # Behind a shell, only the dynamic linker's audit can swap it.
    # shellcheck disable=SC2016
    expect 0 'lib/kernelscope/libOpenCL.so.1 was preloaded' capture -o audited -- \
        sh -c '"$0" --launch-sample 0' "$prefix/bin/kernelscope-worker"
    expect 0 "$verified" run audited/launches/*.json --json
}

read_chinese_names
pass_variables_on
swap_the_loader
expect 2 'needs Oclgrind' metrics "$launch"
cp "$cli" copied
status=0
./copied --version 2>log || status=$?
[[ $status == 2 && $(<log) == *'link to it'* ]] || fail "a copy of the launcher does not say what is wrong"
