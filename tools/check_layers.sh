#!/usr/bin/env bash
# Includes may only lead downward (docs/architecture.md). A wrong one would compile, as there is one include root, and
# would link too if it needs only the header. What each folder of core may use is read from core/CMakeLists.txt.
# Checks the tree in the given folder, by default this repository.
set -euo pipefail
repository=$(dirname "$(readlink -f "$0")")/..
cd "${1:-$repository}"

# For each layer, the layers that it may include, each between spaces.
declare -A reaches

declare_layer() {
    local -r layer=$1
    local used
    reaches[$layer]=" $layer "
    for used in "${@:2}"; do
        reaches[$layer]+=${reaches[$used]}
    done
}

while read -ra names; do
    declare_layer "${names[@]/#/core/}"
done < <(sed -n '/^kernelscope_core(/{s/.*(//; s/ FOLDERS.*\|)//; s/USES//; p}' "$repository/core/CMakeLists.txt")
declare_layer widgets/common core/present core/tabs
declare_layer widgets widgets/common core/workspace core/documents
declare_layer app/gui widgets
declare_layer app/cli core/workspace core/documents
declare_layer app/launcher core/bare
declare_layer app/worker core/opencl
declare_layer app/capture core/runtime
declare_layer app/simulator core/runtime

readonly without_qt='^(core/(base|bare|tensor|runtime|opencl)|app/(launcher|worker|capture|simulator))$'
readonly calls_the_system='^(core/(base|bare|os|opencl)|app/(launcher|worker|capture|simulator))$'
readonly front_ends='^(widgets|app/(gui|cli))$'

layer_of() {
    case $1 in
    core/runtime/opencl/*) layer=core/opencl ;;
    core/os/bare/*) layer=core/bare ;;
    widgets/common/*) layer=widgets/common ;;
    widgets/*) layer=widgets ;;
    core/*/* | app/*/*) layer=${1%"/${1#*/*/}"} ;;
    *) layer= ;;
    esac
}

declare -i faults=0
while IFS=: read -r file line text; do
    [[ $text =~ [\"\<]([^\"\>]+) ]]
    header=${BASH_REMATCH[1]}
    layer_of "$file" && from=$layer
    layer_of "$header" && to=$layer
    fault=
    if [[ -z ${reaches[${from:-none}]:-} ]]; then
        fault="its folder has no place among the layers"
    elif [[ $header == CL/* && ! $from =~ ^(core/opencl|app/capture)$ ]]; then
        fault="only the worker uses OpenCL"
    elif [[ $from =~ $without_qt && $header == Q* ]]; then
        fault="$from must stay free of Qt"
    elif [[ $from == core/* && $header =~ ^Qt(Gui|Widgets) ]]; then
        fault="the core uses QtCore only"
    elif [[ $header =~ ^(filesystem|fstream|QProcess|core/base/native_path.h)$ && ! $from =~ $calls_the_system ]]; then
        fault="files and processes are for core/os"
    elif [[ $header =~ ^windows.h$|/windows/ && $file != */windows/* ]]; then
        fault="only a folder named windows calls Windows"
    elif [[ $header == */device_session.h && $from =~ $front_ends ]]; then
        fault="a front end runs jobs, and nothing beneath them"
    elif [[ -n $to && ${reaches[$from]} != *" $to "* ]]; then
        fault="$to is not below $from"
    fi
    if [[ -n $fault ]]; then
        echo "$file:$line: includes $header, but $fault" >&2
        faults+=1
    fi
done < <(grep --recursive --line-number --no-messages --include '*.cpp' --include '*.h' '^#include' core widgets app)
((faults == 0))
