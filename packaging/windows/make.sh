#!/usr/bin/env bash
# Makes the installer for Windows, and the zip file that runs from any folder.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

readonly name=kernelscope-$version-windows-x64 target=$machine-w64-mingw32
readonly tree=$scratch/$name cache=$build/packages/windows
readonly notices=$tree/share/doc/kernelscope

# Those that are not found are Windows' own, or OpenCL.dll, which comes with a driver.
bundle_libraries_of() {
    local library folder
    for library in $("$target-objdump" --private-headers "$1" | sed -n 's/^\tDLL Name: //p'); do
        for folder in "$cache/prefix/bin" "/usr/$target/lib" "$(dirname "$("$target-g++-posix" -print-libgcc-file-name)")"; do
            if [[ -f $folder/$library && ! -f $tree/bin/$library ]]; then
                cp "$folder/$library" "$tree/bin"
                bundle_libraries_of "$folder/$library"
            fi
        done
    done
}

write_notices() {
    local source
    local -r runtimes=(gcc-mingw-w64-base libz-mingw-w64 mingw-w64-common)
    copy_notices "$notices" "${headers_in_all[@]}" "${runtimes[@]}" qt6-translations-l10n
    {
        echo "What is bundled is built from Debian's sources, by the recipes in Kernelscope's packaging/windows."
        echo "On Debian $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release), these commands fetch them:"
        for source in "$cache"/sources/*; do
            [[ ! $source =~ /(googletest|rapidcheck)$ ]] || continue
            install --mode 644 "$source/debian/copyright" "$notices/${source##*/}.copyright"
            echo "apt-get source ${source##*/}=$(dpkg-parsechangelog --file "$source/debian/changelog" --show-field Version)"
        done
        # shellcheck disable=SC2016 # dpkg-query expands these.
        dpkg-query --show --showformat 'apt-get source ${source:Package}=${source:Version}\n' "${runtimes[@]}"
    } >"$notices/SOURCES.txt"
    copy_licence_texts "$notices"
}

# Each folder comes after what it holds.
list_removals() {
    # shellcheck disable=SC2016 # NSIS expands it.
    find "$tree" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134'
}

DESTDIR='' cmake --install "$cache/kernelscope" --prefix "$tree" >/dev/null
install -D --target-directory "$tree/lib/qt6/plugins/platforms" "$cache"/prefix/plugins/platforms/q{windows,offscreen}.dll
install -D --mode 644 --target-directory "$tree/share/qt6/translations" "$(qt_path TRANSLATIONS)/qtbase_zh_CN.qm"
install --mode 644 "$packaging/portable/qt.conf" "$tree/bin"
install --mode 644 "$packaging/windows/README.txt" "$tree"
install --mode 644 "$packaging/../LICENSE" "$tree/LICENSE.txt"
add_worker_archives "$tree"
for file in "$tree"/bin/*.exe "$tree"/lib/qt6/plugins/*/*.dll; do
    bundle_libraries_of "$file"
done
find "$tree" \( -name '*.exe' -o -name '*.dll' \) -exec "$target-strip" {} +
write_notices

(cd "$scratch" && zip --quiet --recurse-paths "$name.zip" "$name")
list_removals >"$scratch/removals.nsh"
LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DOUTPUT="$scratch/$name.exe" -DTREE="$tree" \
    -DICON="$cache/kernelscope/packaging/windows/kernelscope.ico" -DREMOVALS="$scratch/removals.nsh" \
    -DSIZE_KIB="$(du --summarize --apparent-size --block-size 1K "$tree" | cut -f1)" "$packaging/windows/installer.nsi"
mv "$scratch/$name".{zip,exe} "$dist"
