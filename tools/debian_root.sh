# shellcheck shell=bash
# Sourced. Fetches Debian's packages for another architecture or suite, without root and without touching the system's apt.

# This machine's sources for its own distribution, as "URI SUITE COMPONENT" lines, the release's own first.
own_sources() {
    local -r codename=$1
    # shellcheck disable=SC2016 # apt expands these.
    local -r format='$(REPO_URI) $(RELEASE) $(COMPONENT)'
    local origin
    # shellcheck disable=SC2016
    origin=$(apt-get indextargets --format '$(ORIGIN)' 'Identifier: Packages' "Codename: $codename" | sed -n 1p)
    apt-get indextargets --format "$format" 'Identifier: Packages' "Origin: $origin" |
        awk -v own="$codename" '{print ($2 != own), $0}' | sort --unique | cut -d' ' -f2-
}

# private_apt STATE ARCHITECTURE ARGUMENT...: apt-get with its sources, lists and cache in STATE, and nothing installed.
private_apt() {
    local -r state=$1 architecture=$2
    shift 2
    apt-get -qq --yes -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$state/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$state/cache" \
        -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" -o Acquire::Languages=none \
        -o APT::Sandbox::User="$(id --user --name)" -o Debug::NoLocking=true "$@" </dev/null >&2
}

# prepare_apt STATE ARCHITECTURE [SUITE]: without a suite, it has this machine's own, with their updates.
prepare_apt() {
    local codename sources
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    sources=$(own_sources "$codename")
    if [[ -z $sources ]]; then
        echo "apt knows no source for $codename: run apt-get update." >&2
        exit 2
    fi
    [[ -z ${3:-} ]] || sources="${sources%% *} $3 main"
    mkdir -p "$1"/{lists,cache/archives}/partial
    echo "deb ${sources//$'\n'/$'\n'deb }" >"$1/sources.list"
    private_apt "$1" "$2" update --error-on=any
}

# unpack_deb FILE FOLDER runs none of the package's scripts, and records what `dpkg-query --admindir` needs.
unpack_deb() {
    local -r database=$2/var/lib/dpkg
    mkdir -p "$database/info"
    dpkg-deb --vextract "$1" "$2" | sed 's|^\.||; s|/$||; /^$/d' >"$database/info/$(dpkg-deb --field "$1" Package).list"
    {
        dpkg-deb --field "$1" Package Version Source Architecture Maintainer Description
        printf 'Status: install ok installed\n\n'
    } >>"$database/status"
}

# debian_root FOLDER ARCHITECTURE PACKAGE...: unpacks these and what they depend on, unless that has been done.
# An interrupted download goes on from FOLDER.apt.
debian_root() {
    local -r folder=$1 architecture=$2 state=$1.apt
    shift 2
    local file
    [[ $(cat "$folder/unpacked" 2>/dev/null) != "$*" ]] || return 0
    echo "Fetching for $architecture: $*" >&2
    prepare_apt "$state" "$architecture"
    private_apt "$state" "$architecture" autoclean
    private_apt "$state" "$architecture" install --download-only --no-install-recommends "$@"
    rm -rf --one-file-system "$folder"
    for file in "$state"/cache/archives/*.deb; do
        unpack_deb "$file" "$folder"
    done
    # From Debian 13 on, packages count on these two links, and do not bring them.
    for file in bin lib; do
        [[ -e $folder/$file ]] || ln --symbolic "usr/$file" "$folder/$file"
    done
    # An absolute link would lead to this machine's own file.
    find "$folder" -type l -lname '/*' -print0 | while IFS= read -r -d '' file; do
        ln --symbolic --relative --force --no-target-directory "$folder$(readlink "$file")" "$file"
    done
    echo "$*" >"$folder/unpacked"
    rm -rf "$state"
}

# debian_package FOLDER ARCHITECTURE SUITE PACKAGE: unpacks that one package of another suite, unless that has been done.
debian_package() {
    local -r folder=$1 architecture=$2 state=$1.apt
    [[ ! -f $folder/unpacked ]] || return 0
    prepare_apt "$state" "$architecture" "$3"
    (cd "$state" && private_apt "$state" "$architecture" download "$4")
    dpkg-deb --extract "$state/$4"_*.deb "$folder"
    touch "$folder/unpacked"
    rm -rf "$state"
}
