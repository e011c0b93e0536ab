# shellcheck shell=bash
# Sourced in the system under test, by scripts that name the program in $cli.
# shellcheck disable=SC2154

# expect STATUS PATTERN ARGUMENT...
expect() {
    local output status=0
    output=$("$cli" "${@:3}" 2>&1) || status=$?
    if ((status != $1)) || ! grep --quiet --extended-regexp "$2" <<<"$output"; then
        printf 'kernelscope-cli %s\nshould exit with %s and print %s, but exited with %s:\n%s\n' \
            "${*:3}" "$1" "$2" "$status" "$output" >&2
        exit 1
    fi
}
