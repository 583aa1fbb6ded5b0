#!/bin/sh
# make_page.sh PROGRAM TEMPLATE PAGE
# Writes a man page. A template's line "@help COMMAND" becomes that command's --help, so that the two cannot differ.
set -eu
program=$1

help_as_roff() {
    # shellcheck disable=SC2086 # The main program's help has no command.
    text=$("$program" $1 --help)
    printf '%s\n' "$text" | sed 's/\\/\\e/g; s/-/\\-/g; s/\x27/\\(aq/g; s/ \./ \\\&./g' | awk '
        /^Usage: / { print ".PP\n.B " substr($0, 8); listing = 1; next }
        /^Examples:/ { print ".PP\nExamples:\n.PP\n.EX"; examples = 1; next }
        examples && $0 == "" { exit }
        examples || !listing { print; next }
        /^  [^ ]/ { split(substr($0, 3), parts, /  +/); print ".TP\n.B " parts[1]; if (parts[2] != "") print parts[2] }
        /^   / { sub(/^ +/, ""); print }
        END { if (examples) print ".EE" }'
}

while IFS= read -r line; do
    case $line in
    @help*) help_as_roff "${line#@help}" ;;
    .TH*) printf '%s "" "%s"\n' "$line" "$("$program" --version)" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$2" >"$3"
