#!/usr/bin/env bash
# prefix_test.sh BUILD: installs into a prefix with an awkward name, moves it, and uses it as an ordinary user.
set -euo pipefail
trap 'echo "prefix_test.sh: line $LINENO failed: $BASH_COMMAND" >&2' ERR

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
cmake --install "$1" --prefix "$scratch/first" >/dev/null
prefix="$scratch/класс 7b"
mv "$scratch/first" "$prefix"
export PATH=$prefix/bin:$PATH LC_ALL=C.UTF-8
cd "$scratch"

if grep -rlF -- "$(dirname "$(dirname "$here")")/" "$prefix"; then
    echo "These files refer to the checkout." >&2
    exit 1
fi

as_user=()
((EUID != 0)) || as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -ac -noreset' "${as_user[@]}" bash -c "$(<"$here/use.sh")"

desktop-file-validate "$prefix"/share/applications/*.desktop
# Kinelab has no web page to name, which AppStream 1.0 warns of. Any other complaint is a failure.
if ! appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml >complaints; then
    grep '^[EW]: ' complaints | sed 's/.*: //' | diff - <(echo url-homepage-missing)
fi

# Each man page is well formed, and has every option of its program.
for words in kinelab kinelab-cli\ {list,describe,run,sweep,scatter,optimize,fit}; do
    page=$(MANWIDTH=500 man --warnings -l "$prefix/share/man/man1/${words% *}.1.gz" 2>warnings)
    diff /dev/null warnings
    for option in $($words --help | grep -oP '^  \K--[a-z-]+'); do
        grep -qF -- "$option" <<<"$page"
    done
done

# A saved experiment is of Kinelab's type, and other TOML is not.
update-mime-database "$prefix/share/mime" 2>/dev/null
kinelab-cli run square --save saved.toml >/dev/null
printf '[package]\nname = "other"\n' >other.toml
type_of() {
    XDG_DATA_DIRS=$prefix/share:/usr/share gio info -a standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
[[ $(type_of saved.toml) == application/x-kinelab-experiment ]]
[[ $(type_of other.toml) == application/toml ]]

# offers LINE EXPECTED: what Tab offers at the end of the line.
offers() {
    diff <(echo "$2") <(bash -c '
        source /usr/share/bash-completion/bash_completion
        source "$0"
        COMP_LINE=$1 COMP_POINT=${#1}
        read -ra COMP_WORDS <<<"$1"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _kinelab "${COMP_WORDS[0]}" 2>/dev/null
        echo "${COMPREPLY[*]}"' "$prefix/share/bash-completion/completions/${1%% *}" "$1")
}
offers 'kinelab-cli sw' sweep
offers 'kinelab-cli run s' 'saved.toml slinky square slider_crank'
offers 'kinelab-cli run square --che' --check-accuracy
offers 'kinelab-cli run saved.toml --set spring_' 'spring_stiffness= spring_rest_length='
offers 'kinelab-cli optimize trebuchet --maximize ra' range
offers 'kinelab gyrotower --preset two_op' two_opposed
offers 'kinelab --export-p' --export-plot
