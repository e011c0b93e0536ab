# shellcheck shell=bash
# Sourced by the scripts that each make one package. They are called as `make.sh BUILD DIST`.

packaging=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$1
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
scratch=$(mktemp --directory)
# shellcheck disable=SC2034 # Read by those scripts.
readonly packaging build dist=$2 version scratch
trap 'rm -rf "$scratch"' EXIT
umask 022

# Header-only libraries leave no trace in a program, so their notices cannot be found from it.
readonly headers_in_worker=(libexpected-dev libimath-dev opencl-clhpp-headers robin-map-dev)
# shellcheck disable=SC2034
readonly headers_in_all=("${headers_in_worker[@]}" libcli11-dev libdtl-dev libprotozero-dev nlohmann-json3-dev)

# stage PREFIX [OPTION...]
stage() {
    DESTDIR='' cmake --install "$build" --strip --prefix "$@" >/dev/null
}

# copy_notices FOLDER PACKAGE...
copy_notices() {
    local -r folder=$1
    local package
    for package in "${@:2}"; do
        install -D --mode 644 "/usr/share/doc/$package/copyright" "$folder/$package.copyright"
    done
}

# Debian's notices only point to the full texts, which other systems lack.
copy_licence_texts() {
    local -r folder=$1
    local text
    grep --only-matching --no-filename '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/*.copyright |
        sort --unique | while read -r text; do
        [[ ! -f $text ]] || install -D --mode 644 --target-directory "$folder/common-licenses" "$text"
    done
}

# archive NAME packs $scratch/NAME. Folders get no entries, or tar would reset the modes of a user's existing ones.
archive() {
    (cd "$scratch" && find "$1" ! -type d -print0 | LC_ALL=C sort --zero-terminated |
        tar --create --null --files-from - --owner 0 --group 0 --numeric-owner --use-compress-program 'gzip -4' \
            --file "$1.tar.gz")
    mv "$scratch/$1.tar.gz" "$dist"
}

qt_path() {
    /usr/lib/qt6/bin/qtpaths --query "QT_INSTALL_$1"
}

# The Qt plugins that the window needs. The input contexts are for typing accents and Chinese.
plugin_files() {
    local plugins
    plugins=$(qt_path PLUGINS)
    printf '%s\n' "$plugins"/platforms/libq{xcb,offscreen}.so \
        "$plugins"/{imageformats/libqsvg,iconengines/libqsvgicon}.so \
        "$plugins"/platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
}
