# shellcheck shell=bash
# What the release checks share. They run in the checkout's root.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# The modules that are published, each in a folder of its own name.
published_modules() { (cd "${1:-.}" && for pom in a3stest-*/pom.xml; do echo "${pom%/*}"; done); }

# Makes a local Maven repository that shares the user's downloads through links, and has no a3stest of theirs.
make_repository() {
  local users=$HOME/.m2/repository entry
  mkdir -p "$1/dev"
  for entry in "$users"/* "$users"/dev/*; do
    case ${entry#"$users"/} in
      dev | dev/a3stest) ;;
      *) [ ! -e "$entry" ] || ln -s "$entry" "$1/${entry#"$users"/}" ;;
    esac
  done
}

# The newest JDK in the usual places, which may be the one in use.
newest_jdk() {
  local jdk
  for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if [ -x "$jdk/bin/javac" ] && [ -r "$jdk/release" ]; then
      echo "$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$jdk/release") $jdk"
    fi
  done | sort -n | tail -n 1 | cut -d ' ' -f 2-
}
