# shellcheck shell=bash
# from_conda_forge PREFIX ARGUMENTS...: installs into the prefix, unless that has been done.
from_conda_forge() {
    local -r prefix=$1
    shift
    [[ ! -f $prefix/installed ]] || return 0
    local installer
    if ! installer=$(command -v micromamba mamba conda | head --lines 1) || [[ -z $installer ]]; then
        echo "This needs micromamba, mamba or conda on the search path, to install $* from conda-forge." >&2
        exit 2
    fi
    rm -rf "$prefix"
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    touch "$prefix/installed"
}
