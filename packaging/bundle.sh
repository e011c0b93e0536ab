# shellcheck shell=bash
# Sourced by the scripts whose archive brings libraries of Debian's, in $tree/lib. Each defines two functions:
#   from_system LIBRARY          whether it is left to the user's system
#   library_file LIBRARY USER    where it lies below $debian
# shellcheck disable=SC2154 # Those scripts and common.sh set the variables.

bundled=()

# bundle FILE DESTINATION
bundle() {
    install -D --mode 644 "$1" "$2"
    bundled+=("$(readlink -f "$1")")
}

bundle_needs_of() {
    local needs library file
    needs=$(patchelf --print-needed "$1")
    for library in $needs; do
        if ! from_system "$library" && [[ ! -e $tree/lib/$library ]]; then
            file=$(library_file "$library" "$1")
            bundle "$file" "$tree/lib/$library"
            bundle_needs_of "$file"
        fi
    done
}

ask_dpkg() {
    dpkg-query --admindir "$debian/var/lib/dpkg" "$@"
}

# Under a merged /usr, dpkg knows some files by their old path.
owner_of() {
    local -r file=${1#"$debian"}
    { ask_dpkg --search "$file" 2>/dev/null || ask_dpkg --search "${file#/usr}"; } | cut -d: -f1
}

# The licences of all that was bundled, and where its sources are.
write_notices() {
    local -r notices=$tree/share/doc/kernelscope
    local owners file
    local -a packages
    owners=$(for file in "${bundled[@]}"; do owner_of "$file"; done | sort --unique)
    mapfile -t packages <<<"$owners"
    copy_notices "$notices" "${packages[@]}" "${headers_in_all[@]}"
    copy_licence_texts "$notices"
    {
        echo "The bundled files are unchanged copies from $(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release)."
        echo "On that system, these commands fetch their sources."
        echo
        # shellcheck disable=SC2016 # dpkg expands these.
        ask_dpkg --show --showformat 'apt-get source ${source:Package}=${source:Version}\n' "${packages[@]}" | sort --unique
    } >"$notices/SOURCES.txt"
}
