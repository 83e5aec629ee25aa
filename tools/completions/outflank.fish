# Completion for fish. The program lists the words that fit; with none, file names do.
function __outflank_words
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    $words[1] --complete $words[2..-1] "$last" 2>/dev/null; or __fish_complete_path "$last"
end
for program in outflank outflank-{@tool_list@}
    complete -c $program -f -a '(__outflank_words)'
end
