#!/usr/bin/env bash
# Brings each CODE.ts here up to date with the texts of the sources, and starts one for each code that is given.
# It is run by `./dev translations`.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$here")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# lupdate knows only Qt's marks, so it reads a copy in which ours are spelled as those. `std::` makes it lose track of
# the classes, so that is taken out.
cp -r "$root"/{core,ui} "$scratch"
rm "$scratch/core/base/marked_text.h"
find "$scratch" \( -name '*.cpp' -o -name '*.h' \) -print0 |
    xargs -0 sed -i -E 's/KL_(TEXT|COUNTED)\(/translate("core", /g; s/std:://g'

# The labels of the files that come with Kinelab. Each belongs to the title above it, as in Message::authored.
awk '
    function mark(text) { if (title != "") printf "QT_TRANSLATE_NOOP(\"file: %s\", \"%s\");\n", title, text }
    FNR == 1 { table = title = "" }
    /^\[/ { table = $0; next }
    /^title = / && table !~ /panels/ { title = $0; gsub(/^title = "|"$/, "", title) }
    table ~ /^\[(points|parts|events|variables|channels|results)\]/ && $2 == "=" && !/label = / && length($1) > 2 { mark($1) }
    {
        for (rest = $0; match(rest, /(title|summary|label|help|question) = "[^"]*"/); rest = substr(rest, RSTART + RLENGTH)) {
            text = substr(rest, RSTART, RLENGTH - 1)
            mark(substr(text, index(text, "\"") + 1))
        }
    }' "$root"/resources/{machines,examples}/*.toml "$root"/docs/worksheets/*.toml >"$scratch/files.cpp"

shopt -s nullglob
for file in "$here"/*.ts "${@/#/$here/}"; do
    code=$(basename "$file" .ts)
    /usr/lib/qt6/bin/lupdate -silent -locations none -no-obsolete -target-language "$code" -I "$scratch" "$scratch" \
        -ts "$here/$code.ts"
    echo "$code: $(grep -c 'type="unfinished"' "$here/$code.ts") texts to translate"
done
