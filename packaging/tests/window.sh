# shellcheck shell=bash
# Sourced. The display and xdotool stay outside the system under test, where their libraries would hide a missing one.
# shellcheck source=packaging/tests/root.sh
source "$(dirname "${BASH_SOURCE[0]}")/root.sh"

# eventually SECONDS COMMAND...
eventually() {
    local -ri deadline=$((SECONDS + $1))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || return 1
        sleep 1
    done
}

find_window() {
    xdotool search --onlyvisible --name 'Kernelscope[*]?$'
}

window_is_gone() {
    ! find_window
}

# open_window COMMAND...
open_window() {
    install --mode 644 "$XAUTHORITY" "$system/tmp/xauthority"
    as_user DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority "$@" >"$system/tmp/window.log" 2>&1 &
    window_process=$!
    eventually 60 find_window || fail "no window: $(tail "$system/tmp/window.log")"
    xdotool windowfocus --sync "$(find_window)"
}

close_window() {
    xdotool key ctrl+q
    eventually 30 window_is_gone || fail "the window did not close"
    wait "$window_process" || fail "the window exited with $?: $(tail "$system/tmp/window.log")"
}

# show_samples PREFIX
show_samples() {
    open_window "$1/bin/kernelscope" "$1"/share/kernelscope/samples/{kernel_meta,libraries.sostore,classifier.om,images.jsonl}
    sleep 2
    close_window
}

# show_frozen PREFIX: each workspace of /tmp/frozen under the oldest settings, then the other files.
show_frozen() {
    local -r frozen=$home/frozen
    local file
    local -a others
    as_user cp --recursive /tmp/frozen "$frozen"
    as_user install -D "$frozen/settings-1.ini" .config/kernelscope/settings.ini
    for file in "$system$frozen"/*.kernelscope; do
        open_window "$1/bin/kernelscope" "${file#"$system"}"
        eventually 30 xdotool search --name "^${file##*/}" || fail "the window did not open ${file##*/}"
        close_window
    done
    others=("$system$frozen"/{*.json,*.cl,capture-*,*/launch.json})
    open_window "$1/bin/kernelscope" "${others[@]#"$system"}"
    sleep 3
    close_window
    as_user grep --quiet --line-regexp theme=dark .config/kernelscope/settings.ini || fail "the settings were lost"
}

has_profile() {
    as_user "$1/bin/kernelscope-cli" history "$2" --json | grep median_ns
}

# profile_in_window PREFIX LAUNCHER...: the kernel's history shows that the window has run it.
profile_in_window() {
    local -r prefix=$1 launch=$1/share/kernelscope/samples/blend/blend.json
    ! has_profile "$prefix" "$launch" >/dev/null || fail "the history is not empty"
    open_window "${@:2}" "$launch"
    sleep 3
    xdotool key F6
    eventually 180 has_profile "$prefix" "$launch" || fail "the window profiled nothing"
    close_window
}
