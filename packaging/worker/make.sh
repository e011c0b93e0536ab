#!/usr/bin/env bash
# Makes the archive for GPU servers, laid out to be unpacked over ~/.local.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

readonly name=kernelscope-worker-$version-$machine
readonly documents=$scratch/$name/share/doc/kernelscope-worker

stage "$scratch/$name" --component worker
install_stripped old-glibc/bin/kernelscope-worker "$scratch/$name/bin/kernelscope-worker"
copy_notices "$documents" "${headers_in_worker[@]}"
copy_licence_texts "$documents"
install --mode 644 "$packaging/../LICENSE" "$documents"
# With the release's date, packing the same worker again gives the same bytes as the copies in the other packages.
released=$(dpkg-parsechangelog --file "$packaging/deb/changelog" --show-field Timestamp)
find "$scratch/$name" -exec touch --date "@$released" {} +
archive "$name"
