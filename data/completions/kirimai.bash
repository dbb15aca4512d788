# shellcheck shell=bash
# Completion of kirimai(6) for bash.

_kirimai_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$word")
}

# Readline then takes care of quoting, ~ and folders, unless there are words to offer.
_kirimai_files() {
    compopt -o default
}

# A built-in game is no mod.
_kirimai_rules() {
    local name
    while IFS= read -r name; do
        [[ $option == --mod && $name =~ ^(arena|battle|classic|dojo|duel|journey)$ ]] && continue
        [[ $name == "$word"* ]] && COMPREPLY+=("$name")
    done < <(kirimai rules 2>/dev/null)
    compopt -o filenames
}

_kirimai_rules_or_files() {
    _kirimai_rules
    _kirimai_files
    if ((${#COMPREPLY[@]})); then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

_kirimai_host() {
    local path
    case $option in
    host) _kirimai_words 'who kick ban unban forget say' ;;
    who) _kirimai_words '--json' ;;
    kick | ban | unban | forget)
        for path in "${XDG_STATE_HOME:-$HOME/.local/state}/kirimai/visitors/$word"*; do
            [[ -f $path && ${path##*/} != *.* ]] && COMPREPLY+=("${path##*/}")
        done
        ;;
    esac
}

_kirimai_options() {
    local game='--rules --mod --seed --difficulty --weapon --seats --scale --wave --upgrade --set'
    game+=' --assist --input --bot --record --colliders --exit'
    local printing='--ticks --tally --trace --states --screen --asciicast'
    local drawing='--look --glyphs --color --truecolor --controls --player --guest --idle --max-rate'
    case $1 in
    '') _kirimai_words "$drawing --assist --step --visitor" ;;
    play) _kirimai_words "$game $drawing --resume --step --code --private --public" ;;
    join) _kirimai_words "$drawing --weapon --bot --record --colliders --exit --step" ;;
    watch) _kirimai_words "$drawing --record --colliders --exit --step" ;;
    sim) _kirimai_words "$game $drawing $printing --episodes --seeds" ;;
    replay) _kirimai_words "$drawing $printing --verify --step --colliders --exit" ;;
    serve) _kirimai_words '--keys --open --listen' ;;
    rules) _kirimai_words '--resolved --drawings --mod' ;;
    check) _kirimai_words '--rules --mod --diff --config --player' ;;
    profile) _kirimai_words '--json --player' ;;
    scores | games | host) _kirimai_words '--json' ;;
    doctor) _kirimai_words "$drawing" ;;
    esac
    _kirimai_words '--help --version'
}

_kirimai() {
    local word=$2 option=$3 command='' each
    local commands='play join watch games serve host sim replay rules check scores profile doctor'
    COMPREPLY=()
    # Bash splits --color=auto into three words.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $each "* ]] && command=$each
    done

    case $option in
    --rules | --mod) _kirimai_rules_or_files ;;
    --input | --record | --keys) _kirimai_files ;;
    --difficulty) _kirimai_words 'easy normal hard dan1 dan2 dan3 dan4 dan5 dan6 dan7 dan8 dan9 dan10' ;;
    --assist) _kirimai_words 'parry harm none' ;;
    --bot) _kirimai_words 'none masher skilled remote novice' ;;
    --weapon) _kirimai_words 'katana spear knives greatsword iai nito staff naginata kunai kusari maul nodachi' ;;
    --seats) _kirimai_words '1 2 3 4' ;;
    --look) _kirimai_words 'auto lit plain' ;;
    --glyphs) _kirimai_words 'ascii blocks sextants' ;;
    --color | --truecolor) _kirimai_words 'auto always never' ;;
    --controls) _kirimai_words 'auto hold steer mouse' ;;
    --seed | --seeds | --scale | --wave | --upgrade | --set | --ticks | --screen | --asciicast) ;;
    --player | --guest | --code | --idle | --max-rate | --listen) ;;
    *)
        case $command:$word in
        *:-*) _kirimai_options "$command" ;;
        :*) _kirimai_words "$commands" ;;
        host:*) _kirimai_host ;;
        rules:*) _kirimai_rules_or_files ;;
        replay:* | check:*) _kirimai_files ;;
        *) _kirimai_options "$command" ;;
        esac
        ;;
    esac
}

complete -F _kirimai kirimai
