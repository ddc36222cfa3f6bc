# Bash completion for totality. It asks the program, so it knows every command, flag and id.
_totality() {
    local program=$1 typed=$2 before=$3 command=() plain=() word help choices
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == -* ]] && break
        plain+=("$word")
    done
    case ${plain[0]-} in
        bench | csv | lab | profile | replay) command=("${plain[@]:0:2}") ;;
        "") [[ $COMP_CWORD == 1 && $typed != -* ]] || command=(play) ;;
        *) command=("${plain[0]}") ;;
    esac
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    if [[ $typed == -* ]]; then
        choices=$(grep -oP '^  (-h,)?\K--[a-z-]+' <<<"$help")
    elif [[ $before =~ ^--(stage|character|weapon|difficulty|ability|handicaps|challenge)$ ]]; then
        word=${before#--}
        word=${word%s}
        choices=$("$program" list "${word/%y/ie}s" 2>/dev/null)
    elif [[ $before == -* ]]; then
        choices=$(grep -oP "^  \Q$before\E \K[a-z_]+\|[a-z_|]+" <<<"$help" | tr '|' ' ')
    elif [[ $help == *Subcommands:* ]]; then
        choices=$(sed '1,/^Subcommands:/d' <<<"$help" | grep -oP '^  \K[a-z]+')
    elif [[ $help == *" KIND "* && $COMP_CWORD == $((${#command[@]} + 1)) ]]; then
        choices=$("$program" schema 2>/dev/null | grep -oP '"title":"\K[a-z_]+')
    elif [[ $help == *" KIND "* && $COMP_CWORD == 3 && ${command[0]} != new ]]; then
        choices=$("$program" list "$before" 2>/dev/null)
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$typed")
}
complete -o default -F _totality totality
