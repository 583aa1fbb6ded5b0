#!/usr/bin/env bash
# archive_test.sh BUILD: makes the self-contained archive, and uses it from a folder with a space in its name.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
archive=$("$here/../../packaging/make_archive.sh" "$1" "$scratch")
top="$scratch/my stick"
mkdir "$top"
tar -C "$top" --strip-components=1 -xf "$archive"
test "$(ldd "$top/bin/kinelab" | grep -E 'libQt6|libsundials' | grep -cvF "$top")" = 0
grep -q LGPL "$top"/share/doc/kinelab/licenses/libqt6core6*.txt
PATH=$top/bin:$PATH DISPLAY='' "$here/use.sh"
