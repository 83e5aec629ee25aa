# Completion for bash. The program lists the words that fit; with none, file names do.
_outflank() {
  mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _outflank outflank outflank-{@tool_list@}
