#!/bin/sh
# cluster.sh PRODUCT: evolves on real workers, on loopback, and kills them midway.
# Each process has a folder of its own, with its output in log. The measure in gate/ waits while
# that folder has a file named hold, so the checks choose their moments and never race for them.
project=$(cd -P -- "$(dirname -- "$0")/../.." && pwd)
gate=$project/releng/product/gate
# shellcheck source=releng/product/checks.sh
. "$project/releng/product/checks.sh"
here=$PWD
trap 'for pid in "$here"/*/pid; do [ ! -f "$pid" ] || kill -9 "$(cat "$pid")"; done; rm -rf "$work"' EXIT
# Killed workers leave their temporary folders behind.
TAGMATA_OPTS="$TAGMATA_OPTS -XX:+UseSerialGC -Djava.io.tmpdir=$work -Xlog:class+load:file=classes"
experiment=$gate/gate.experiment
: >out
: >err

# plug_in HOME VERSION: drops the measure in.
plug_in() {
  mkdir -p "$1/dropins"
  printf '%s\n' "Bundle-ManifestVersion: 2" "Bundle-SymbolicName: gate;singleton:=true" \
    "Bundle-Version: $2" "Require-Bundle: org.tagmata.core" >"$work/manifest"
  "${JAVA_HOME:+$JAVA_HOME/bin/}jar" -cfm "$1/dropins/gate.jar" "$work/manifest" \
    -C "$work/compiled" . -C "$gate" plugin.xml
}

# start NAME ARGUMENTS...: tagmata in the background, in the folder NAME.
start() {
  mkdir -p "$1"
  : >"$1/log"
  (cd "$1" && shift && exec "$tagmata" "$@" >log 2>&1 </dev/null) &
  echo $! >"$1/pid"
}

# says NAME TEXT: its log holds TEXT within two minutes.
says() {
  for _ in $(seq 600); do
    ! grep -qF -- "$2" "$1/log" || return 0
    sleep 0.2
  done
  tail -n 20 ./*/log
  return 1
}

# ends NAME STATUS [SIGNAL]
ends() {
  pid=$(cat "$1/pid")
  [ $# = 2 ] || kill "-$3" "$pid"
  status=0
  wait "$pid" 2>/dev/null || status=$?
  rm "$1/pid"
  [ $status = "$2" ] || { tail -n 20 ./*/log && return 1; }
}

address() {
  says "$1" "Listening on" >&2 && sed -n 's/^Listening on \([^ ]*\).*/\1/p' "$1/log"
}

# listens NAME COUNT: on so many TCP ports, all of loopback, and has no UDP socket for multicast.
listens() {
  ss -Hanptu 2>/dev/null | grep -F "pid=$(cat "$1/pid")," >out
  [ "$(grep -c LISTEN out)" = "$2" ] && ! awk '$1 != "tcp" || $5 !~ /127\.0\.0\.1/' out | grep .
}

# asks_for_no_update NAME: among Ignite's threads there is not that of its notifier.
asks_for_no_update() {
  cat "/proc/$(cat "$1/pid")"/task/*/comm >out 2>err || true
  grep -q '^tcp-comm' out && ! grep -q '^ignite-update' out
}

# same RUN RUN: the champions, and the scores of every generation.
same() {
  cmp "$1/champion.creature" "$2/champion.creature" && [ "$(scores "$1")" = "$(scores "$2")" ]
}

scores() {
  awk -F , 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "seconds") at = i } { $at = ""; print }' "$1/generations.csv"
}

"${JAVA_HOME:+$JAVA_HOME/bin/}javac" --release 17 -d "$work/compiled" "$gate/gate/Gate.java" \
  -cp "$(printf '%s:' "$home"/plugins/org.tagmata.core_* "$home"/plugins/org.tagmata.model_*)"
plug_in "$TAGMATA_HOME" 1.0.0
plug_in "$work/other" 1.1.0

check "a local run finishes" exits 0 evolve "$experiment" --set share=30% --repeat 2 --out local
loads_no_cluster() {
  grep -q org.tagmata.runs classes && ! grep -qE 'org\.apache\.ignite|org\.tagmata\.cluster' classes
}
check "it loads nothing of Ignite or the cluster" loads_no_cluster
first=$(find local -type d -name '*seed=1')

# A cluster with TLS, whose first worker dies with a batch in its hands.
check "one command makes the keys" exits 0 worker keys
keys=$TAGMATA_HOME/cluster.p12
check "only their owner can read them" [ -n "$(find "$keys" -perm 600)" ]
mkdir first
: >first/hold
export TAGMATA_PLUGIN_TIMEOUT=600
start first worker --listen 127.0.0.1:0 --threads 1 --keys "$keys"
seed=$(address first)
start run evolve "$experiment" --set share=30% --out ../clustered --cluster "$seed" --keys "$keys"
check "a plug-in's measure runs on a worker" says first "A trial is held"
if [ "$(uname)" = Linux ]; then
  check "a worker listens on two ports of loopback" listens first 2
  check "a run listens on none" listens run 0
  check "a worker has no update check" asks_for_no_update first
  check "nor has a run" asks_for_no_update run
fi
check "Ignite prints nothing of its own" [ -z "$(grep -hi ignite first/log run/log)" ]
check "it is this run that loads Ignite" grep -q org.apache.ignite run/classes
check "a run without the keys is refused" prints err "the worker $seed is refused: it has other keys" 1 \
  evolve "$experiment" --out keyless --cluster "$seed"
start late worker --listen 127.0.0.1:0 --threads 2 --keys "$keys" --join "$seed"
TAGMATA_HOME=$work/other start other worker --listen 127.0.0.1:0 --keys "$keys" --join "$seed"
check "a late worker is found through the first" says run "Worker $(address late) has joined"
check "one with another plug-in is refused by name" says run \
  "the worker $(address other) is refused: it has the plug-in gate 1.1.0, not 1.0.0"
ends first 137 KILL
check "the run outlives a killed worker" ends run 0
check "its champion is the local one" same clustered "$first"
ends other 137 KILL
check "a worker ends on SIGTERM" ends late 143 TERM

# A grid that loses its only worker, and then meets a plug-in that hangs on another.
# The workers start together, and must agree on new keys for loopback.
mkdir left right
: >left/hold
: >right/hold
rm "$TAGMATA_HOME/loopback.p12"
start left worker --listen 127.0.0.1:0 --threads 1
TAGMATA_PLUGIN_TIMEOUT=1 start right worker --listen 127.0.0.1:0 --threads 1
start grid evolve "$experiment" --set share=30% --repeat 2 --out ../grid/runs --cluster "$(address left)"
says left "A trial is held"
check "loopback has keys that only their owner can read" [ -n "$(find "$TAGMATA_HOME/loopback.p12" -perm 600)" ]
stranger() (
  export TAGMATA_HOME="$work/other"
  prints err "the worker $(address left) is refused: it has other keys" 1 \
    evolve "$experiment" --out stranger --cluster "$(address left)"
)
check "another user's run is refused by a default worker" stranger
ends left 137 KILL
check "with no worker left, a run waits and says so" says grid "Waiting for a worker at $(address left)"
check "it pauses on SIGTERM" ends grid 143 TERM
check "Ignite has said nothing of the loss" [ -z "$(grep -i ignite grid/log)" ]
check "a plug-in that hangs on a worker is named" \
  prints err "on the worker $(address right), the measure gate of gate has not returned" 1 \
  resume grid/runs --cluster "$(address right)"
ends right 1
check "the grid resumes locally" exits 0 resume grid/runs
for run in local/*seed=*; do
  check "and ${run#local/} has the local champion" same "$run" "grid/runs/${run#local/}"
done
