# shellcheck shell=sh
# What the scripts in this folder share. Each uses a copy of $1, a built product or its archive, as a
# user would, from folders with spaces and accents in their names. It prints "ok: ..." for each check,
# and stops at the first that fails.
set -eu
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
home="$work/the product"
if [ -d "$1" ]; then
  cp -R "$1" "$home"
else
  mkdir "$home"
  tar -xzf "$1" -C "$home" --strip-components=1
fi
mkdir "$work/my wörk é"
cd "$work/my wörk é" || exit
ln -s "$home/tagmata" "$work/link"
tagmata=$work/link
# The JVM would announce these on standard error.
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
unset DISPLAY WAYLAND_DISPLAY
export LC_ALL=C
[ -z "${TEST_LOCALE-}" ] || LC_ALL=$TEST_LOCALE.UTF-8
export TAGMATA_HOME="$work/my plug-ins"
# Each call is too short to repay the optimising compiler. A read-only product keeps its state in user.home.
export TAGMATA_OPTS="-XX:TieredStopAtLevel=1 -Duser.home=$work"

# From now on tagmata runs without root's rights, since nothing is read-only for root.
leave_root() {
  [ "$(id -u)" = 0 ] || return 0
  printf '%s\n' '#!/bin/sh' \
    "exec setpriv --reuid=65534 --regid=65534 --clear-groups '$tagmata' \"\$@\"" >"$work/as-user"
  tagmata=$work/as-user
  chmod +x "$tagmata"
  chown -R 65534 "$work"
}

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
