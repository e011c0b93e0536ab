#!/usr/bin/env bash
# Makes the archive that brings its own Qt and runs from any folder.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

name=kernelscope-$version-$(uname -m)
readonly name tree=$scratch/$name
readonly notices=$tree/share/doc/kernelscope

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

bundled=()

# bundle FILE DESTINATION
bundle() {
    install -D --mode 644 "$1" "$2"
    bundled+=("$(readlink -f "$1")")
}

bundle_needs_of() {
    local needs found library file
    needs=$(patchelf --print-needed "$1")
    found=$(ldd "$1")
    for library in $needs; do
        if ! from_system "$library" && [[ ! -e $tree/lib/$library ]]; then
            file=$(awk -v library="$library" '$1 == library {print $3}' <<<"$found")
            bundle "$file" "$tree/lib/$library"
            bundle_needs_of "$file"
        fi
    done
}

# Under a merged /usr, dpkg knows some files by their old path.
owner_of() {
    { dpkg-query --search "$1" 2>/dev/null || dpkg-query --search "${1#/usr}"; } | cut -d: -f1
}

stage "$tree"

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

owners=$(for file in "${bundled[@]}"; do owner_of "$file"; done | sort --unique)
mapfile -t packages <<<"$owners"
copy_notices "$notices" "${packages[@]}" "${headers_in_all[@]}"
copy_licence_texts "$notices"
{
    echo "The bundled files are unchanged copies from $(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release)."
    echo "On that system, these commands fetch their sources."
    echo
    dpkg-query --show --showformat 'apt-get source ${source:Package}=${source:Version}\n' "${packages[@]}" | sort --unique
} >"$notices/SOURCES.txt"

install --mode 644 "$packaging/portable/qt.conf" "$tree/bin"
install --mode 644 "$packaging/portable/README.txt" "$packaging/../LICENSE" "$tree"
install "$packaging/portable/menu.sh" "$tree"
archive "$name"
