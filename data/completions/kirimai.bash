# shellcheck shell=bash
# Completion of kirimai(6) for bash.

_kirimai_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$word")
}

# Readline then takes care of quoting, ~ and folders, unless there are words to offer.
_kirimai_files() {
    compopt -o default
}

_kirimai_rules() {
    _kirimai_words 'arena battle classic'
}

_kirimai_rules_or_files() {
    _kirimai_rules
    _kirimai_files
    if ((${#COMPREPLY[@]})); then
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

_kirimai_options() {
    local game='--rules --seed --difficulty --scale --input --bot --record'
    local drawing='--glyphs --color --controls --player --guest --idle --max-rate'
    case $1 in
    play) _kirimai_words "$game $drawing --resume --step" ;;
    sim) _kirimai_words "$game $drawing --ticks --trace --states --screen" ;;
    replay) _kirimai_words "$drawing --verify" ;;
    check) _kirimai_words '--config --player' ;;
    scores) _kirimai_words '--json' ;;
    doctor | '') _kirimai_words "$drawing" ;;
    esac
    _kirimai_words '--help --version'
}

_kirimai() {
    local word=$2 option=$3 commands='play sim replay rules check scores doctor' command='' each
    COMPREPLY=()
    # Bash splits --color=auto into three words.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $each "* ]] && command=$each
    done

    case $option in
    --rules) _kirimai_rules_or_files ;;
    --input | --record) _kirimai_files ;;
    --difficulty) _kirimai_words 'easy normal hard' ;;
    --bot) _kirimai_words 'none masher skilled remote' ;;
    --glyphs) _kirimai_words 'ascii blocks' ;;
    --color) _kirimai_words 'auto always never' ;;
    --controls) _kirimai_words 'auto hold steer' ;;
    --seed | --scale | --ticks | --screen | --player | --guest | --idle | --max-rate) ;;
    *)
        case $command:$word in
        *:-*) _kirimai_options "$command" ;;
        :*) _kirimai_words "$commands" ;;
        rules:*) _kirimai_rules ;;
        replay:* | check:*) _kirimai_files ;;
        *) _kirimai_options "$command" ;;
        esac
        ;;
    esac
}

complete -F _kirimai kirimai
