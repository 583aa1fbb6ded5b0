#!/usr/bin/env bash
# Uses the Kinelab that is on the PATH, in a new folder: every scenario, and every export.
# With a display, the 3D view must work. Movies are tried if ffmpeg is there.
set -euo pipefail
trap 'echo "use.sh: line $LINENO failed: $BASH_COMMAND" >&2' ERR

prefix=$(dirname "$(dirname "$(command -v kinelab)")")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export HOME=$folder

# begins FILE TEXT: the file's first line has the mark of its format.
begins() {
    head -c 64 "$1" | grep -aq -- "$2"
}

count=0
for name in $(kinelab-cli list | sed -n '1,4s/ .*//p'); do
    kinelab-cli run "$name" --csv run.csv --save "$name.toml" >/dev/null
    begins run.csv '^time (s),'
    for format in svg:xml pdf:%PDF png:PNG; do
        kinelab "$name.toml" --export-plot "plot.${format%:*}"
        begins "plot.${format%:*}" "${format#*:}"
    done
    # Qt only warns of a missing plugin, font or OpenGL, so a warning is a failure.
    kinelab "$prefix/share/doc/kinelab/docs/worksheets/$name.toml" --screenshot window.png ${DISPLAY:+--view both} 2>said
    if grep -v -e '^kinelab: warning: ' -e '^Fontconfig error: Cannot load default config' said; then false; fi
    begins window.png PNG
    if command -v ffmpeg >/dev/null; then
        kinelab "$name" --export-movie run.mp4 --speed 20 --fps 4 --size 160x120
        begins run.mp4 ftyp
    fi
    count=$((count + 1))
done
((count == 4))
kinelab square --export-plot german.svg --language de
grep -q '>Zeit (s)<' german.svg
kinelab hinged_trebuchet --export-drawing drawing.pdf
begins drawing.pdf %PDF
kinelab-cli sweep "$prefix/share/kinelab/examples/gyrotower_figure_2.toml" --csv sweep.csv >/dev/null
begins sweep.csv '^run,'
echo "$(id -un) ran and exported $count scenarios from $prefix."
