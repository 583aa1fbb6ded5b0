# shellcheck shell=bash
# Completes kinelab and kinelab-cli. Every name comes from the programs themselves.

# _kinelab_names KIND: the first column of that table of the scenario on the command line.
_kinelab_names() {
    "$cli" describe "$scenario" 2>/dev/null | awk -v RS= -F '\n' -v kind="$1" '
        index($1, kind " ") == 1 { for (i = 2; i <= NF; i++) if (match($i, /^[a-z0-9_]+/)) print substr($i, 1, RLENGTH) }'
}

_kinelab() {
    local cur prev words cword
    _init_completion -n = || return
    local cli=${1%-cli}-cli command=() scenario='' scenarios word names
    scenarios=$("$cli" list 2>/dev/null | cut -d ' ' -f 1)
    for word in "${words[@]:1:cword-1}"; do
        if [[ $'\n'$scenarios$'\n' == *$'\n'"$word"$'\n'* ]]; then
            scenario=$word
        elif [[ $word == *.toml && -f $word && -z $scenario ]]; then
            scenario=$(sed -n "s/^scenario *= *[\"']\([a-z0-9_]*\).*/\1/p" "$word")
        fi
    done
    [[ $1 == "$cli" ]] && ((cword > 1)) && command=("${words[1]}")

    case $prev in
    --set | --vary | --given | --match | --sigma | --unit | --scale | --offset)
        [[ $cur == *=* ]] && return
        [[ $prev == --set || $prev == --vary || $prev == --given ]] && word=Parameter || word=Channel
        names=$(_kinelab_names "$word" | sed 's/$/=/')
        compopt -o nospace 2>/dev/null
        ;;
    --preset) names=$(_kinelab_names Preset) ;;
    --maximize | --minimize | --require) names=$(_kinelab_names Result) ;;
    --charts | --columns | --spectrum) names=$(_kinelab_names Channel) ;;
    --view) names='2d 3d both' ;;
    --theme) names='light dark' ;;
    --units) names='metric customary' ;;
    --csv | --data | --save | --screenshot | --export-*)
        _filedir
        return
        ;;
    *)
        if [[ $cur == -* ]]; then
            names=$("$1" "${command[@]}" --help 2>/dev/null | grep -oP '^  (-\w,)?\K--[a-z-]+')
        elif [[ $1 == "$cli" ]] && ((cword == 1)); then
            names=$("$cli" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
        elif [[ -z $scenario && ${command[*]} != list ]]; then
            names=$scenarios
            [[ ${command[*]} == describe ]] || _filedir toml
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$names" -- "$cur")
}

complete -F _kinelab kinelab kinelab-cli
