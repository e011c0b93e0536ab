#!/usr/bin/env bash
# Makes the archive that brings its own Qt and runs from any folder.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=packaging/bundle.sh
source "$packaging/bundle.sh"

readonly name=kernelscope-$version-$machine
readonly tree=$scratch/$name

# These, and whatever only they need, must match the user's system: its C and C++ runtimes, and the libraries that
# read its fonts and keymaps or talk to its display and bus. OpenGL's dispatchers are bundled: Qt links them, many
# systems lack one, and the window never loads a driver through them.
from_system() {
    case ${1%%.so*} in
    ld-linux* | libc | libm | libdl | libpthread | libresolv | librt | libgcc_s | libstdc++ | libz) ;;
    libfontconfig | libfreetype | libharfbuzz | libpng16) ;;
    libX11 | libX11-xcb | libxcb | libxkbcommon | libxkbcommon-x11 | libdbus-1) ;;
    *) return 1 ;;
    esac
}

library_file() {
    ldd "$2" | awk -v library="$1" '$1 == library {print $3}'
}

stage "$tree"
use_old_glibc_parts "$tree"
add_worker_archives "$tree"

# Not the worker, the capture layer or the plugin for Oclgrind: drivers and other people's programs share their process.
# RPATH, unlike RUNPATH, also serves plugins and indirect needs, so the bundled files stay as they were shipped.
for program in "$tree"/bin/kernelscope{,-cli}; do
    bundle_needs_of "$program"
    # shellcheck disable=SC2016 # The loader expands it.
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$program"
done

plugins=$(qt_path PLUGINS)
for plugin in $(plugin_files); do
    bundle "$plugin" "$tree/lib/qt6/plugins/${plugin#"$plugins"/}"
    bundle_needs_of "$plugin"
done
bundle "$(qt_path TRANSLATIONS)/qtbase_zh_CN.qm" "$tree/share/qt6/translations/qtbase_zh_CN.qm"

write_notices
install --mode 644 "$packaging/portable/qt.conf" "$tree/bin"
install --mode 644 "$packaging/portable/README.txt" "$packaging/../LICENSE" "$tree"
install "$packaging/portable/menu.sh" "$tree"
archive "$name"
