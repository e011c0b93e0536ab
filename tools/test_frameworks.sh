#!/usr/bin/env bash
# Installs PyTorch and Triton, each in a private prefix, applies every fix that Kernelscope offers for their test
# programs, and counts the compiles again. Use it through ./dev test-frameworks.
# Usage: BUILD_FOLDER [--record]
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root build=$1
shift
readonly prefixes=${KERNELSCOPE_FRAMEWORKS:-$root/build/frameworks}
# shellcheck source=tools/conda_forge.sh
source "$root/tools/conda_forge.sh"

from_conda_forge "$prefixes/torch" 'pytorch=2.14.1=cpu*' numpy
# Triton compiles without a GPU, but its package asks for a driver.
CONDA_OVERRIDE_CUDA=13.0 from_conda_forge "$prefixes/triton" triton=3.6.0
exec "$prefixes/torch/bin/python" "$root/tests/frameworks/closed_loops.py" \
    "$build/bin/kernelscope-cli" "$prefixes/torch" "$prefixes/triton" "$@"
