#!/bin/sh
# Reproduces docs/studies.md: evolves what is missing in runs/studies, and prints the page's tables.
#   releng/studies.sh [chains] [quadruped] [avatars] [animation] [sims]
# It may be stopped and started again. It needs jq and sqlite3. THREADS limits the cores that it uses.
set -eu
unset CDPATH
cd -P -- "$(dirname -- "$0")/.."
tagmata=${TAGMATA:-./tagmata}
runs=runs/studies
for tool in jq sqlite3; do
  command -v $tool >/dev/null || { echo "This needs $tool: sudo apt-get install jq sqlite3" >&2 && exit 1; }
done
mkdir -p $runs docs/images

# evolve NAME EXPERIMENT [OPTIONS]: leaves the run in NAME, and its summary in NAME.json.
evolve() {
  out=$runs/$1
  experiment=examples/$2.experiment
  shift 2
  [ ! -f "$out.json" ] || return 0
  if [ -d "$out" ]; then
    set -- resume "$out"
  else
    set -- evolve "$experiment" --out "$out" "$@"
  fi
  "$tagmata" "$@" --json ${THREADS:+--threads "$THREADS"} >"$out.part"
  [ "$(jq -r .state "$out.part")" = finished ]
  mv "$out.part" "$out.json"
}
