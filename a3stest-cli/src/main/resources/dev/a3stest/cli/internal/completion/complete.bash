# Completion of a3s-test for bash, from: a3s-test completion bash

# The table

_a3s_test() {
  local subcommands flags valued offered entry i
  local typed=a3s-test current=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  _a3s_test_table "$typed"
  for ((i = 1; i < COMP_CWORD; i++)); do
    _a3s_test_table "$typed ${COMP_WORDS[i]}" || break
    typed+=" ${COMP_WORDS[i]}"
  done

  # With nothing offered, bash completes file names.
  if [[ " ${valued[*]-} " == *" ${COMP_WORDS[COMP_CWORD - 1]} "* ]]; then
    return
  elif [[ $current == -* ]]; then
    offered=("${flags[@]}")
  elif [[ -n ${subcommands[*]-} ]]; then
    offered=("${subcommands[@]}")
  else
    return
  fi
  for entry in "${offered[@]}"; do
    [[ ${entry%%:*} != "$current"* ]] || COMPREPLY+=("${entry%%:*}")
  done
}

complete -o default -F _a3s_test a3s-test
