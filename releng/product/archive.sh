#!/bin/sh
# archive.sh ARCHIVE: tries the Linux archive, read-only and far from its sources, as an ordinary user.
# It needs xvfb-run and xwininfo.
[ -n "${ARCHIVE_XVFB-}" ] ||
  ARCHIVE_XVFB=yes exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$0" "$@"
screen=$DISPLAY
# shellcheck source=releng/product/checks.sh
. "$(dirname -- "$0")/checks.sh"
export HOME="$work" GDK_BACKEND=x11 TAGMATA_OPTS=-XX:TieredStopAtLevel=1
unset TAGMATA_WORKSPACE XDG_RUNTIME_DIR DBUS_SESSION_BUS_ADDRESS
cp -R "$home/examples/chains" chains
cp "$XAUTHORITY" "$work/.Xauthority"
export XAUTHORITY="$work/.Xauthority"
leave_root
chmod -R a-w "$home"
before=$(find "$home" -type f -exec cksum {} + | sort | cksum)
experiment=$home/examples/chains/genetic.experiment
log=$HOME/Tagmata/.metadata/.log

# start NAME ARGUMENTS...: runs tagmata in the background, and leaves NAME.out, NAME.err and NAME.status.
start() {
  name=$1
  shift
  { "$tagmata" "$@" >"$name.out" 2>"$name.err" </dev/null && echo 0 || echo $?; } >"$name.status" &
  commands="${commands-} $!"
}

# succeeded NAME...: those commands ended well, and without a word from Java or Eclipse.
succeeded() {
  # shellcheck disable=SC2086 # A list of processes.
  wait $commands
  commands=
  for name; do
    cp "$name.out" out
    cp "$name.err" err
    [ "$(cat "$name.status")" = 0 ] && ! grep -qE 'WARNING|Exception|Error|\.log' err || return 1
  done
}

# SWT ends a title with a space. The windows named Tagmata without it are GTK's own.
shows_window() {
  xwininfo -display "$screen" -name "Tagmata " 2>&1 | grep -q IsViewable
}

# soon COMMAND...: the command succeeds within three minutes, and before the workbench ends.
soon() {
  for _ in $(seq 180); do
    kill -0 "$workbench" || break
    ! "$@" || return 0
    sleep 1
  done
  cp workbench.err err
  return 1
}

logged_no_error() {
  [ ! -f "$log" ] || ! grep -A 3 '^!ENTRY [^ ]* 4 ' "$log"
}

# All of these are first starts.
DISPLAY=$screen "$tagmata" >workbench.out 2>workbench.err </dev/null &
workbench=$!
trap 'kill "$workbench" 2>/dev/null && wait "$workbench" || :; chmod -R u+w "$work"; rm -rf "$work"' EXIT
start first evolve "$experiment" --population 4 --generations 3
start second evolve "$experiment" --population 4 --generations 3 --threads 1
start check check "$home/examples/chains"
check "three commands start for the first time, beside a workbench that does" succeeded first second check
check "the runs have a folder each, and the same champion" cmp runs/genetic-1/champion.creature runs/genetic-2/champion.creature
check "the workbench opens" soon shows_window

start install plugin install "$home/extras/tagmata-extras.zip"
start picture export runs/genetic-1 -o champion.png
start resume resume runs/genetic-2 --generations 4
check "a plug-in installs while two more commands and the workbench run" succeeded install picture resume
sed 's/^ *fitness .*/fitness uprightness()/' "$experiment" >chains/upright.experiment
check "an experiment evolves with its measure" exits 0 evolve chains/upright.experiment --population 4 --generations 2
check "that run records the plug-in" grep -qF org.tagmata.extras runs/upright-1/run.db

export DISPLAY="$screen"
check "a second start hands its file to the workbench" exits 0 chains/upright.experiment
check "the workbench takes it up" soon grep -rqF /chains --include=.project "$HOME/Tagmata"
check "the workbench has logged no error" logged_no_error
check "the archive holds the licences" test -s "$home/licences/Apache-2.0.txt"
check "the product is as it was unpacked" test "$before" = "$(find "$home" -type f -exec cksum {} + | sort | cksum)"
