#!/usr/bin/env bash
# Makes the .rpm, from the command line's archive.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

rpmbuild -bb --quiet --target "$machine-linux" --define "_topdir $scratch" --define "_buildhost localhost" \
    --define "version $version" --define "archive $dist/kernelscope-cli-$version-$machine.tar.gz" \
    "$packaging/rpm/kernelscope-cli.spec" >/dev/null
mv "$scratch/RPMS/$machine"/*.rpm "$dist"
