# Completion of kirimai(6) for fish.

set -l rules '(kirimai rules 2>/dev/null)'
# A built-in game is no mod.
set -l mods '(kirimai rules 2>/dev/null | string match -rv "^(arena|battle|classic|dojo|duel|journey)\$")'
set -l in __fish_seen_subcommand_from
set -l first "not $in play join watch games serve host sim replay rules check scores profile doctor"
set -l game "$in play sim"
set -l showing "$in play join watch sim replay"
set -l printing "$in sim replay"
set -l drawing "not $in rules check scores profile games serve host"

function __kirimai_nicknames
    set -l state $XDG_STATE_HOME ~/.local/state
    for file in $state[1]/kirimai/visitors/*
        basename $file
    end
end

complete -c kirimai -f
complete -c kirimai -n $first -a play -d 'Start a game at once'
complete -c kirimai -n $first -a join -d 'Take a seat in a shared game'
complete -c kirimai -n $first -a watch -d 'Watch a live game'
complete -c kirimai -n $first -a games -d 'List the live games'
complete -c kirimai -n $first -a serve -d 'Let friends in over SSH'
complete -c kirimai -n $first -a host -d 'See who is connected, and keep order'
complete -c kirimai -n $first -a sim -d 'Run a game with no terminal'
complete -c kirimai -n $first -a replay -d 'Watch, verify or print a recording'
complete -c kirimai -n $first -a rules -d 'List the rules by name, or print one to edit'
complete -c kirimai -n $first -a check -d 'Check rules files, or the settings'
complete -c kirimai -n $first -a scores -d 'Print the score table'
complete -c kirimai -n $first -a profile -d 'Print ranks, deeds and totals'
complete -c kirimai -n $first -a doctor -d 'Show what this terminal and link can do'
complete -c kirimai -n "$in host; and not $in who kick ban unban forget say" -a 'who kick ban unban forget say'
complete -c kirimai -n "$in kick ban unban forget" -a '(__kirimai_nicknames)'
complete -c kirimai -n "$in rules" -a $rules
complete -c kirimai -n "$in replay rules check" -F

complete -c kirimai -n "$game check" -l rules -rF -a $rules -d 'Which game to play'
complete -c kirimai -n "$game check rules" -l mod -rF -a $mods -d 'Lay it over the rules'
complete -c kirimai -n $game -l seed -x -d 'The seed of the game'
complete -c kirimai -n $game -l difficulty -x -a 'easy normal hard dan1 dan2 dan3 dan4 dan5 dan6 dan7 dan8 dan9 dan10' -d 'How hard the game is'
complete -c kirimai -n "not $in join watch replay rules check scores profile games serve host doctor" -l assist -x -a 'parry harm none' -d 'Parry twice as long, or take half the harm'
complete -c kirimai -n $game -l scale -x -d 'N times the fighters and the ground'
complete -c kirimai -n $game -l input -rF -d 'Follow an input script'
complete -c kirimai -n "$in play sim join" -l bot -x -a 'none masher skilled remote novice' -d 'A built-in player steers'
complete -c kirimai -n "$in play sim join watch" -l record -rF -d 'Write a recording'
complete -c kirimai -n "$in play sim join" -l weapon -x -a 'katana spear knives greatsword iai nito staff naginata kunai kusari maul nodachi' -d 'The weapon of the hero'
complete -c kirimai -n $game -l seats -x -a '1 2 3 4' -d 'How many heroes'
complete -c kirimai -n $game -l wave -x -d 'Start at that wave'
complete -c kirimai -n $game -l upgrade -x -d 'Start with that upgrade'
complete -c kirimai -n $game -l set -x -d 'Change a key of the rules'
complete -c kirimai -n $showing -l colliders -d 'Draw each collider over the view'
complete -c kirimai -n $showing -l exit -d 'Leave when the game or recording ends'
complete -c kirimai -n $printing -l ticks -x -d 'Stop after so many ticks'
complete -c kirimai -n $printing -l tally -d 'Add what happened in each wave to the summary'
complete -c kirimai -n $printing -l trace -d 'Print each fighter after each tick, as CSV'
complete -c kirimai -n $printing -l states -d 'Print JSON after each tick or line'
complete -c kirimai -n $printing -l screen -x -d 'Print the last frame as text, COLSxROWS'
complete -c kirimai -n $printing -l asciicast -x -d 'Print the game for asciinema, COLSxROWS'
complete -c kirimai -n "$in sim" -l seeds -x -d 'Play each of these seeds'
complete -c kirimai -n "$in sim" -l episodes -d 'The script may reset, save and load'
complete -c kirimai -n "$in play" -l resume -d 'Go on with the latest unfinished run'
complete -c kirimai -n "not $in sim rules check scores profile games serve host doctor" -l step -d 'Stop the clock; each . typed runs one tick'
complete -c kirimai -n "$in play" -l code -x -d 'By which others find a shared game'
complete -c kirimai -n "$in play" -l private -d 'Only those with the code may come to it'
complete -c kirimai -n "$in play" -l public -d 'Any user of this host may come to it'
complete -c kirimai -n "$in serve" -l keys -rF -d 'Let in only these public keys'
complete -c kirimai -n "$in serve" -l open -d 'Let in anyone who has an SSH key'
complete -c kirimai -n "$in serve" -l listen -x -d 'Where to listen, ADDRESS:PORT'
complete -c kirimai -n $first -l visitor -d 'A guest who is known by an SSH key'
complete -c kirimai -n "$in rules" -l resolved -d 'With base and like worked out'
complete -c kirimai -n "$in rules" -l drawings -d 'The stock drawings instead'
complete -c kirimai -n "$in replay" -l verify -d 'Check it with no terminal'
complete -c kirimai -n "$in scores profile games host" -l json -d 'Print it as JSON'
complete -c kirimai -n "$in check" -l diff -d 'List the keys of its base that a file changes'
complete -c kirimai -n "$in check" -l config -d 'Check the settings file'
complete -c kirimai -n $drawing -l look -x -a 'auto lit plain' -d 'Whether every cell is painted'
complete -c kirimai -n $drawing -l truecolor -x -a 'auto always never' -d 'When to send 24-bit colour'
complete -c kirimai -n $drawing -l glyphs -x -a 'ascii blocks sextants' -d 'The characters to draw with'
complete -c kirimai -n $drawing -l color -x -a 'auto always never' -d 'When to use colour'
complete -c kirimai -n $drawing -l controls -x -a 'auto hold steer mouse' -d 'How keys move the hero'
complete -c kirimai -n "not $in rules scores games serve host" -l player -x -d 'Whose settings, scores, runs and profile'
complete -c kirimai -n $drawing -l guest -x -d 'A player who must not get past the game'
complete -c kirimai -n $drawing -l idle -x -d 'Leave after so many seconds with no key'
complete -c kirimai -n $drawing -l max-rate -x -d 'The most bytes to send in a second'
complete -c kirimai -l help -d 'Print the help'
complete -c kirimai -l version -d 'Print the version'
