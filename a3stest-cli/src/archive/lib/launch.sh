# shellcheck shell=sh disable=SC2154
# The end of bin/a3s-test, and of a checkout's scripts/a3s-test: becomes Java. They define "whole", which prints
# the class path, and "common", which holds it without Temporal and S3. An agent runs this at every turn, so it starts
# no other program.

refuse() {
  echo "a3s-test: [test.run.java_missing] $1" >&2
  exit 2
}

wanted=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$wanted") ||
  refuse "There is no $wanted. Install Java 17 or newer, and put it on the PATH or name its folder in JAVA_HOME."
if [ -r "${JAVA_HOME:-/nowhere}/release" ]; then
  while read -r fact; do
    case $fact in
      JAVA_VERSION=\"[19][.\"]* | JAVA_VERSION=\"1[0-6][.\"]*) refuse "JAVA_HOME has $fact. Name Java 17 or newer." ;;
      JAVA_VERSION=*) break ;;
    esac
  done <"$JAVA_HOME/release"
fi

# The search for drivers opens every jar, and only two commands need the dozens of Temporal and S3.
case ${1:-} in
  distributed | worker) classpath=$(whole) ;;
  *) classpath=$common ;;
esac

# In the C locale, Java 17 cannot open a file whose name has an accent.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) [ ! -d /proc/self ] || export LC_ALL=C.UTF-8 ;;
esac

case "${1:-} ${2:-}" in
  'agent run' | 'agent export') ;;
  agent\ *)
    # These only pass a request to the session host. Java starts soonest with its default collector and no option
    # about modules, since it then maps its modules from an archive, and it has no time to profit from compiling.
    case ${XDG_CACHE_HOME:-}:${HOME:-} in
      /*) archives=$XDG_CACHE_HOME/a3stest/jvm ;;
      *:/*) archives=$HOME/.cache/a3stest/jvm ;;
      *) archives=/dev/null ;;
    esac
    set -- -Xms16m -XX:CompileThresholdScaling=10 "-Da3s.archives=$archives" -cp "$classpath" dev.a3stest.cli.Main "$@"
    # ClassArchive makes these. Java passes over one that no longer fits, and must not say so on stdout.
    for folder in "$archives"/*; do
      # shellcheck disable=SC3013
      if [ "$folder/java" -ef "$java" ]; then
        set -- "-XX:SharedArchiveFile=$folder/classes.jsa" -Xlog:all=off:stdout "$@"
      fi
    done
    exec "$java" -XX:TieredStopAtLevel=1 -XX:-UsePerfData "$@"
    ;;
esac

# The second line keeps Java 24 and later from warning of JNA, and of the Unsafe in Temporal's libraries.
exec "$java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
  --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow \
  -cp "$classpath" dev.a3stest.cli.Main "$@"
