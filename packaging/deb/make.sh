#!/usr/bin/env bash
# Makes the .deb, for the distribution that this runs on.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

readonly tree=$scratch/debian/kernelscope
readonly documents=$tree/usr/share/doc/kernelscope

if [[ $(dpkg-parsechangelog --file "$packaging/deb/changelog" --show-field Version) != "$version" ]]; then
    echo "packaging/deb/changelog must begin with an entry for $version." >&2
    exit 1
fi

stage "$tree/usr"
add_worker_archives "$tree/usr"
mv "$tree"/usr/share/zsh/{site-functions,vendor-completions}
copy_notices "$documents/compiled-in" "${headers_in_all[@]}"
install --mode 644 "$packaging"/deb/{changelog,copyright} "$documents"
install -D --mode 644 "$packaging/deb/lintian-overrides" "$tree/usr/share/lintian/overrides/kernelscope"
gzip -9 --no-name "$documents/changelog" "$tree"/usr/share/man/man1/*

cp "$packaging"/deb/{changelog,control} "$scratch/debian"
mkdir "$tree/DEBIAN"
cd "$scratch"
# Not the plugin for Oclgrind: its libraries come with that package, which is only recommended.
find "$tree/usr" -type f \( -path "$tree/usr/bin/*" -o -name '*-capture.so' \) -exec dpkg-shlibdeps --warnings=0 {} +

# Plugins are loaded at run time, so dpkg-shlibdeps cannot see them. Their packages differ between distributions.
plugins=$(plugin_files | xargs dpkg-query --search | cut -d: -f1 | sort --unique | paste --serial --delimiters ,)
dpkg-gencontrol -P"$tree" -Vplugins:Depends="$plugins"
(cd "$tree" && find usr -type f -print0 | LC_ALL=C sort --zero-terminated | xargs --null md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz -z1 --build "$tree" "$dist" >/dev/null
