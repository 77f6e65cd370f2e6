#compdef a3s-test
# Completion of a3s-test for zsh, from: a3s-test completion zsh

# The table

_a3s_test() {
  local -a subcommands flags valued
  local typed=a3s-test word
  _a3s_test_table "$typed"
  for word in "${(@)words[2,CURRENT-1]}"; do
    _a3s_test_table "$typed $word" || break
    typed+=" $word"
  done

  if (( ${valued[(Ie)${words[CURRENT-1]}]} )) || compset -P 1 '--*='; then
    _files
  elif [[ $PREFIX == -* ]]; then
    _describe flag flags
  elif (( $#subcommands )); then
    _describe command subcommands
  else
    _files
  fi
}

# As a file on fpath, this runs for the first completion, which it must also answer.
compdef _a3s_test a3s-test
[[ $zsh_eval_context[-1] != loadautofunc ]] || _a3s_test "$@"
