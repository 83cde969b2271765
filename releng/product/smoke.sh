#!/bin/sh
# smoke.sh PRODUCT: uses a copy of a built product as a user would, from folders with spaces in
# their names. Prints "ok: ..." for each check, and stops at the first that fails.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
home="$work/the product"
cp -R "$1" "$home"
mkdir "$work/my work"
cd "$work/my work"
ln -s "$home/tagmata" "$work/link"
tagmata=$work/link
# The JVM would announce these on standard error.
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
unset DISPLAY WAYLAND_DISPLAY
export LC_ALL=C

# check DESCRIPTION COMMAND...: the command succeeds.
check() {
  description=$1
  shift
  if "$@"; then
    echo "ok: $description"
  else
    echo "The product failed a check: $description"
    tail -n 20 out err
    exit 1
  fi
}

# exits STATUS ARGUMENTS...: tagmata ends with STATUS. Its output is left in the files out and err.
exits() {
  wanted=$1
  shift
  status=0
  "$tagmata" "$@" >out 2>err </dev/null || status=$?
  [ $status = "$wanted" ] || {
    echo "tagmata $* ended with $status, not $wanted"
    return 1
  }
}

# prints FILE TEXT STATUS ARGUMENTS...: as exits, and FILE (out or err) holds TEXT.
prints() {
  file=$1
  text=$2
  shift 2
  exits "$@" && grep -qF -- "$text" "$file"
}

starts_three_at_once() {
  : >err
  for _ in 1 2 3; do
    { "$tagmata" --version || echo "ended with $?" >&2; } >>out 2>>err &
  done
  wait
  [ "$(grep -ci '^tagmata 1\.' out)" = 3 ] && [ ! -s err ]
}

check "three first starts at once print the version and nothing else" starts_three_at_once
check "a wrong call ends with 2" exits 2 --no-such-option
check "Equinox leaves its own options alone" exits 2 -data
[ "$(uname)" != Linux ] || check "the workbench says that it needs a display" prints err "needs a display" 1
check "the product holds the examples" test -f "$home/examples/quadruped/walk.experiment"
