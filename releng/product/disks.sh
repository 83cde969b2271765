#!/bin/sh
# disks.sh PRODUCT: runs on a disk that fills up, and on one that is read-only. The disk is a small
# tmpfs that only this script sees, for which it needs Linux's user namespaces.
[ -n "${DISKS_UNSHARED-}" ] || DISKS_UNSHARED=yes exec unshare --map-root-user --mount "$0" "$@"
here=$(cd -P -- "$(dirname -- "$0")" && pwd)
# shellcheck source=releng/product/checks.sh
. "$here/checks.sh"
cp "$here/interrupted.experiment" "$home/examples/chains/chain3.creature" .
mkdir "$work/disk"
ln -s "$work/disk" disk
mount -t tmpfs -o size=400k tmpfs "$work/disk"
trap 'umount "$work/disk"; rm -rf "$work"' EXIT

full="([Nn]o space left|disk is full)"

# refuses PATTERN ARGUMENTS...: tagmata ends with 1, and a message that matches but no stack trace.
refuses() {
  pattern=$1
  shift
  exits 1 "$@" && grep -qE -- "$pattern" err && ! grep -qE 'Exception|^.at ' err && grep error: err
}

fill() {
  cat /dev/zero >>disk/ballast 2>/dev/null || :
}

without_temporary_space() (
  TAGMATA_OPTS="$TAGMATA_OPTS -Djava.io.tmpdir=$work/disk"
  "$@"
)

cp chain3.creature disk/old.creature
check "an unbroken run finishes" exits 0 evolve interrupted.experiment --out whole
check "a run that fills the disk names the file, and says how to go on" \
  refuses "disk/run/.*$full.*tagmata resume" evolve interrupted.experiment --out disk/run
fill
check "so does resuming on a disk that is still full" refuses "disk/run/.*$full" resume disk/run
check "what it has found can still be saved elsewhere" exits 0 export disk/run -o saved.creature
check "a new run says that the disk is full" \
  refuses "disk/new/.*$full" evolve interrupted.experiment --out disk/new
check "so does an export" refuses "disk/old.creature.*$full" export whole -o disk/old.creature
check "which leaves the older file whole" cmp chain3.creature disk/old.creature
check "a full folder for temporary files is named" without_temporary_space refuses "$work/disk" simulate whole

mount -o remount,ro "$work/disk"
check "a read-only run is not resumed" refuses "disk/run is read-only" resume disk/run
check "but it replays" prints out '"matchesRecord": true' 0 simulate disk/run --json
check "no run begins on a read-only disk" refuses "disk/other.*read-only" evolve interrupted.experiment --out disk/other

mount -o remount,rw,size=20m "$work/disk"
check "with room again, the run resumes" exits 0 resume disk/run
check "to the same champion" cmp disk/run/champion.creature whole/champion.creature
check "by the same generations" cmp disk/run/generations.csv whole/generations.csv
