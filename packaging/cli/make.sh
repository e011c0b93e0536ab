#!/usr/bin/env bash
# Makes the command line's archive for servers. It brings every library, glibc included: see app/launcher.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=packaging/bundle.sh
source "$packaging/bundle.sh"

readonly name=kernelscope-cli-$version-$machine
readonly tree=$scratch/$name

from_system() {
    # The loader is there already, under another name.
    [[ $1 == ld-linux* ]]
}

library_file() {
    local file
    for file in "$debian"{/usr,}/lib/"$machine-linux-gnu/$1"; do
        if [[ -e $file ]]; then
            echo "$file"
            return
        fi
    done
    echo "There is no $1 for $machine." >&2
    return 1
}

stage "$tree" --component cli
stage "$tree" --component worker
mkdir "$tree/libexec"
mv "$tree/bin/kernelscope-cli" "$tree/libexec"
if [[ $machine != "$(uname -m)" ]]; then
    debian=$build/packages/$machine/debian
    install_stripped cli/bin/kernelscope-cli "$tree/libexec/kernelscope-cli"
    install_stripped cli/lib/kernelscope/libkernelscope-oclgrind.so "$tree/lib/kernelscope/libkernelscope-oclgrind.so"
fi
install_stripped old-glibc/bin/kernelscope-launcher "$tree/bin/kernelscope-cli"
use_old_glibc_parts "$tree"
add_worker_archives "$tree"

bundle_needs_of "$tree/libexec/kernelscope-cli"
loader=$(patchelf --print-interpreter "$tree/libexec/kernelscope-cli")
bundle "$(library_file "${loader##*/}")" "$tree/bin/kernelscope-cli.ld"
chmod +x "$tree/bin/kernelscope-cli.ld"
# A library in the system's /etc/ld.so.preload may ask for these, and the system's own fit no other glibc.
for library in libdl.so.2 libpthread.so.0 librt.so.1 libutil.so.1; do
    bundle "$(library_file "$library")" "$tree/lib/$library"
done
mkdir "$tree/lib/locale"
cp --recursive --dereference "$debian/usr/lib/locale/C.utf8" "$tree/lib/locale"
bundled+=("$debian/usr/lib/locale/C.utf8")

write_notices
install --mode 644 "$packaging/cli/README.txt" "$packaging/../LICENSE" "$tree"
archive "$name"
