#!/bin/sh
# --help, the manual and the completions name the commands, options and choices that the parser's
# tables have, and the completions name no other option.
set -u
: "${srcdir:=.}" "${KIRIMAI:=./kirimai}"
LC_ALL=C
export LC_ALL
tables=$srcdir/src/cli/options.c
status=0

commands=$(sed -n 's/^ *\[COMMAND_[A-Z_]*\] = {"\([a-z-]\{1,\}\)".*/\1/p' "$tables")
options=$(sed -n '/^static const OptionSpec/,/^};/s/^ *{[A-Z]*("\([a-z0-9-]*\)".*/--\1/p' "$tables")
# --help prints the very lists of words that the parser takes.
choices=$("$KIRIMAI" --help | sed -n 's/^ *\(--[a-z0-9-]*\) \([a-z]*|[a-z|-]*\).*/\1=\2/p')
if [ -z "$commands" ] || [ -z "$options" ] || [ -z "$choices" ]; then
    echo "found no commands, options or choices"
    exit 1
fi

wrong() {
    echo "$place: $1"
    status=1
}

has() {
    printf '%s\n' "$text" | grep -Eq -e "(^|[^a-z-])$1([^a-z-]|\$)"
}

# check PLACE TEXT BEFORE_A_COMMAND: the text is what counts of that place.
check() {
    place=$1 text=$2
    for command in $commands; do
        has "$3$command" || wrong "the command $command is missing"
    done
    for option in $options; do
        has "$option" || wrong "$option is missing"
    done
    for choice in $choices; do
        has "${choice%=*}[^a-z](.*[^a-z])?$(echo "${choice#*=}" | sed 's/|/[ |]+/g')" ||
            wrong "the choices of $choice are missing"
    done
    for option in $(printf '%s\n' "$text" | tr -c 'a-z0-9-' '\n' | grep -e '^--[a-z]' | sort -u); do
        echo "$options" | grep -qx -e "$option" || wrong "there is no option $option"
    done
}

check_completion() {
    check "$1" "$(sed '/^#/d; /^complete/s/ -l / --/' "$srcdir/data/completions/$1")" "$2"
}

check --help "$("$KIRIMAI" --help)" 'kirimai '
# In the manual, each needs an entry of its own: a mention in passing does not count.
check kirimai.6 "$(sed -n '/^\.T[PQ]/{n;s/\\f[BIRP]//g;s/[\\"]//g;s/^\.[BIR]* //;p;}' \
    "$srcdir/man/kirimai.6")" '^(kirimai )?'
check_completion kirimai.bash "commands='([a-z]+ )*"
check_completion _kirimai "^ *'"
check_completion kirimai.fish 'first -a '
exit "$status"
