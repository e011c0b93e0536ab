#!/usr/bin/env bash
# Usage: check_translations.sh [--update] [FOLDER]
# Lists the strings that a catalogue lacks, leaves unfinished, no longer needs, or gives other placeholders, and fails
# if there are any. With --update, brings the catalogues in line with the sources instead (CONTRIBUTING.md).
# Works on the tree in the given folder, by default this repository. LUPDATE names Qt 6's lupdate.
set -euo pipefail
shopt -s nullglob

update=false
if [[ ${1:-} == --update ]]; then
    update=true
    shift
fi
if (($# > 1)) || [[ ${1:-} == -* ]]; then
    echo "Usage: $0 [--update] [FOLDER]" >&2
    exit 2
fi
cd "${1:-$(dirname "$0")/..}"

# Debian keeps Qt 6's tools off the search path, where lupdate may be Qt 5's.
lupdate=${LUPDATE:-$(PATH=/usr/lib/qt6/bin:$PATH command -v lupdate || true)}
if [[ -z $lupdate ]]; then
    echo "Qt 6's lupdate is missing; install qt6-l10n-tools, or set LUPDATE." >&2
    exit 2
fi

scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT

# lupdate takes a qualified return type for a class, and then cannot tell which Text is meant. So it reads a copy of the
# sources in which that name is spelled out. list_faults notices any other string that lands outside a class.
cp --recursive --dereference app core widgets "$scratch"
find "$scratch" \( -name '*.cpp' -o -name '*.h' \) -exec sed -i -E 's/\b(ks::)?Text::(tr|plural)\(/ks::Text::\2(/g' {} +

collect() {
    "$lupdate" -silent -locations none -tr-function-alias QT_TR_N_NOOP+=plural -I "$scratch" \
        "$scratch"/{app,core,widgets} "$@" 2>&1 |
        sed -e "/'ks::Text' lacks Q_OBJECT/d" -e '/Qualifying with unknown namespace/d' >&2
}

list_faults() {
    awk -v RS='</message>' '
        function inside(tag,    text) {
            if (!match($0, "<" tag "[^>]*>")) return ""
            text = substr($0, RSTART + RLENGTH)
            return substr(text, 1, index(text, "</" tag ">") - 1)
        }
        function placeholders(text,    digit, found) {
            for (digit = 1; digit <= 9; ++digit) if (index(text, "%" digit)) found = found digit
            if (index(text, "%n")) found = found "n"
            return found ""
        }
        function readable(text) {
            gsub(/\n/, "\\n", text); gsub(/&quot;/, "\"", text); gsub(/&apos;/, "\047", text)
            gsub(/&lt;/, "<", text); gsub(/&gt;/, ">", text); gsub(/&amp;/, "\\&", text)
            return text
        }
        /<name>/ { context = inside("name") }
        /<source>/ {
            source = inside("source")
            translation = inside("translation")
            gsub(/<\/?numerusform>/, "", translation)
            if (/<translation[^>]* type="(vanished|obsolete)"/) fault = "obsolete"
            else if (context !~ /^ks::[A-Z][A-Za-z]*$/) fault = "lupdate cannot tell its class"
            else if (/<comment>/ && !/numerus="yes"/) fault = "lupdate takes its literal value for a comment, so pass that as Text::of"
            else if (translation !~ /[^ \t\n]/) fault = "untranslated"
            else if (/<translation[^>]* type="unfinished"/) fault = "unfinished"
            else if (placeholders(source) != placeholders(translation)) fault = "placeholders differ"
            else next
            print fault ": " context ": " readable(source)
        }' "$1"
}

declare -i faults=0
for catalogue in translations/kernelscope_*.ts; do
    if $update; then
        collect -no-obsolete -ts "$catalogue"
        continue
    fi
    copy=$scratch/${catalogue##*/}
    cp "$catalogue" "$copy"
    collect -ts "$copy"
    # The original too, as lupdate quietly revives or drops some obsolete strings.
    { list_faults "$catalogue" && list_faults "$copy"; } | sort --unique >"$scratch/faults"
    while IFS= read -r fault; do
        echo "$catalogue: $fault" >&2
        faults+=1
    done <"$scratch/faults"
done
if ((faults > 0)); then
    echo "Run tools/check_translations.sh --update, then translate what is unfinished (CONTRIBUTING.md)." >&2
    exit 1
fi
