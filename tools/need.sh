# shellcheck shell=bash
# Sourced. `need PACKAGE...` installs those of the Debian packages that are missing.

with_root_rights() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

update_package_lists() {
    with_root_rights apt-get update -qq >&2 || echo "The package lists could not all be updated; going on." >&2
}

need() {
    if ! command -v dpkg-query >/dev/null; then
        echo "No apt here, so these or their equivalents must be installed already: $*" >&2
        return
    fi
    local package
    local -a missing=()
    local installed
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep --quiet --line-regexp --fixed-strings "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    update_package_lists
    with_root_rights env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}
