#!/bin/sh
# kills.sh PRODUCT [RUNS]: kills each of so many runs (10) ten times with SIGKILL, resumes it, and
# compares it with an unbroken one. It needs strace, to hit moments that last microseconds.
here=$(cd -P -- "$(dirname -- "$0")" && pwd)
# shellcheck source=releng/product/checks.sh
. "$here/checks.sh"
runs=${2-10}
cp "$here/interrupted.experiment" "$home/examples/chains/chain3.creature" .
# A killed JVM leaves SQLite's unpacked library behind. The other options make the many starts cheaper.
export TAGMATA_OPTS="$TAGMATA_OPTS -Djava.io.tmpdir=$work -XX:+UseSerialGC -Xmn200m -XX:-UsePerfData"
: >kills

# Prints a random number from 1 to $1.
roll() {
  echo $(($(od -An -N4 -tu4 /dev/urandom) % $1 + 1))
}

doze() {
  sleep "$(($1 / 1000)).$(printf %03d $(($1 % 1000)))"
}

now() {
  echo $(($(date +%s%N) / 1000000))
}

rows() {
  if [ -f "$1/generations.csv" ]; then wc -l <"$1/generations.csv"; else echo 0; fi
}

# go [WRAPPER...]: starts the run in the background, or resumes it once it exists.
go() {
  : >err
  if [ -f "$run/run.db" ]; then
    "$@" "$tagmata" resume "$run" --threads 2 >out 2>err </dev/null &
  else
    "$@" "$tagmata" evolve interrupted.experiment --threads 2 --out "$run" >out 2>err </dev/null &
  fi
  process=$!
}

# after_rows COUNT MILLISECONDS: kills it up to that long after generations.csv has so many rows.
after_rows() {
  pause=$(($(roll "$2") - 1))
  go
  while [ ! -s err ] && kill -0 "$process" 2>/dev/null; do sleep 0.2; done
  while [ "$(rows "$run")" -lt "$1" ] && kill -0 "$process" 2>/dev/null; do sleep 0.01; done
  doze $pause
  kill -9 "$process" 2>/dev/null || :
}

# at_call CALLS MOST FILE...: kills it as it enters one of its first MOST such system calls on the files.
at_call() {
  calls=$1
  most=$2
  shift 2
  for file; do
    shift
    set -- "$@" -P "$(pwd -P)/$run/$file"
  done
  go strace -f -qq -o /dev/null "$@" -e "trace=$calls" -e "inject=$calls:signal=KILL:when=$(roll "$most")"
}

# strike MOMENT: succeeds if the process was killed, rather than ended first.
strike() {
  case $1 in
    starting) go && doze "$(roll "$start_time")" && { kill -9 "$process" 2>/dev/null || :; } ;;
    creating) at_call pwrite64 12 run.db.part ;;
    evolving) after_rows $(($(rows "$run") + $(roll 6) + 1)) 40 ;;
    committing) at_call pwrite64 120 run.db-wal ;;
    publishing) at_call write,rename,renameat,fdatasync 2 champion.creature.part generations.csv.part ;;
    ending) after_rows "$(rows whole)" 20 ;;
    closing) at_call pwrite64 3 run.db ;;
  esac
  status=0
  wait "$process" 2>/dev/null || status=$?
  [ $status = 137 ] || check "a run that is not killed while $1 ends well" test $status = 0
  [ $status = 137 ] && echo "$1" >>kills
}

# Everything that a run has found, without its name.
essence() {
  exits 0 report "$1" -o "$1.csv" && cut -d, -f2- "$1.csv" &&
    cat "$1/champion.creature" "$1/generations.csv" && (cd "$1" && find . | sort)
}

ends_the_same() {
  exits 0 resume "$run" && essence "$run" | cmp - whole.essence
}

check "an unbroken run finishes" exits 0 evolve interrupted.experiment --out whole
began=$(now)
exits 0 inspect whole
start_time=$(($(now) - began))
essence whole >whole.essence

for number in $(seq "$runs"); do
  run=run-$number
  strike creating || :
  while [ "$(wc -l <kills)" -lt $((number * 10 - 2)) ]; do
    strike "$(echo starting evolving evolving committing committing publishing | cut -d ' ' -f "$(roll 6)")" ||
      check "$run is long enough for its kills" test "$(rows "$run")" -lt "$(rows whole)"
  done
  strike ending || :
  while [ "$(wc -l <kills)" -lt $((number * 10)) ]; do
    check "$run is killed as it closes" strike closing >/dev/null
  done
  check "$run, killed ten times, ends as the unbroken one does" ends_the_same
done
sort kills | uniq -c
