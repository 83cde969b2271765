#!/bin/sh
# Reproduces docs/studies.md: evolves what is missing in runs/studies, and prints the page's tables.
# It also replaces the page's pictures and the champions in the examples.
#   releng/studies.sh [chains] [quadruped] [soft] [avatars] [animation] [sims]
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

# sql RUN QUERY
sql() {
  sqlite3 -readonly "$1/run.db" "$2"
}

# table TITLE...: starts one.
table() {
  printf '\n|'
  printf ' %s |' "$@"
  printf '\n|'
  printf -- '---|%.0s' "$@"
  echo
}

# row CELL...: numbers keep three digits.
row() {
  printf '%s\n' "$@" | LC_ALL=C awk '
    /^-?[0-9]*\.[0-9]+(e-?[0-9]+)?$/ { $0 = sprintf($0 >= 999.5 ? "%.0f" : "%.3g", $0) }
    { printf "| %s ", $0 }
    END { print "|" }'
}

# summary NAME FILTER: asks jq about a run's summary.
summary() {
  jq -r "def held: select(.recheck != null and .recheck - .idle >= 0.7 * (.best - .idle));
    def each: .runs // [.] | .[];
    $2" "$runs/$1.json"
}

# measure RUN NAME: of the champion.
measure() {
  "$tagmata" simulate "$1" --json </dev/null | jq ".measures.$2"
}

# Prints the quartiles and the greatest of the numbers that it reads, a line each.
spread() {
  jq -s 'sort as $all | 0.25, 0.5, 0.75, 1 | . * ($all | length - 1)
    | $all[floor] + (. - floor) * ($all[ceil] - $all[floor])'
}

# ship NAME EXPERIMENT [OPTIONS]: copies to the examples the champion that does best at both steps,
# with the command that evolves it, and prints its run.
ship() {
  best='[each] | max_by([.best, .recheck] | min)'
  run=$(summary "$1" "$best | .run")
  options=$(summary "$1" "$best"' | "--seed \(.seed)" + ([.setting | scan("\\S+") | " --set " + .] | join(""))')
  mkdir -p "examples/${2%/*}/champions"
  awk -v line="// tagmata evolve examples/$2.experiment $options${3:+ $3}" '!/^\/\// && !done++ { print line } 1' \
    "$run/champion.creature" >"examples/${2%/*}/champions/${2#*/}.creature"
  printf '%s\n' "$run"
}

# picture NAME RUN FROM TO
picture() {
  "$tagmata" export "$2" -o "docs/images/study-$1.png" --frames 6 --size 260x200 --from "$3" --to "$4" >&2
}

chains() {
  table Segments Criterion "Best of the pool" "After climbing" "At half the step"
  for segments in 3 4 5; do
    for criterion in distance crawl height; do
      name=$criterion${segments#3}
      evolve "chains-$name" "chains/$name" --set draws=2000 --set tries=100
      row $segments $criterion \
        "$(sql "$runs/chains-$name" 'SELECT max(best) FROM generation WHERE stage = 0')" \
        "$(summary "chains-$name" .best)" "$(summary "chains-$name" '.recheck // "fails"')"
    done
  done
  ship chains-crawl5 chains/crawl5 >/dev/null
  ship chains-distance5 chains/distance5 >/dev/null
  picture chains "$(ship chains-distance4 chains/distance4)" 20 21.5
}

quadruped() {
  evolve random quadruped/random
  evolve neat-15 quadruped/neat --set size=15 --repeat 10
  evolve neat-150 quadruped/neat --set size=150 --repeat 5
  evolve neat-body quadruped/neat-body --set size=15 --repeat 10
  evolve two-stage quadruped/two-stage --set size=15 --repeat 10
  evolve walk quadruped/walk
  printf '\nThe sine baseline: %s m\n' "$("$tagmata" simulate examples/quadruped/quadruped.creature \
    --in examples/quadruped/random.experiment --json | jq .distance)"
  table Series Creatures "Under 1 m" "1 to 2" "2 to 4" "4 to 6" "Over 6"
  for name in random neat-15 neat-150 neat-body two-stage; do
    # shellcheck disable=SC2046 # A cell a word.
    row $name $(summary $name 'each.run' | while read -r run; do
      sql "$run" 'SELECT coalesce(score, 0) FROM creature'
    done | LC_ALL=C awk '
      { bins[($1 >= 1) + ($1 >= 2) + ($1 >= 4) + ($1 >= 6)]++ }
      END { print NR; for (i = 0; i < 5; i++) printf "%.1f%%\n", 100 * bins[i] / NR }')
  done
  table Series Runs "Lower quartile" Median "Upper quartile" Best "Median at half the step" "Keep 70%"
  for name in random neat-15 neat-150 neat-body two-stage; do
    # shellcheck disable=SC2046 # A cell a word.
    row $name "$(summary $name '[each] | length')" $(summary $name 'each.best' | spread) \
      "$(summary $name 'each.recheck // 0' | spread | sed -n 2p)" "$(summary $name '[each | held] | length')"
  done
  ship walk quadruped/walk >/dev/null
  ship neat-body quadruped/neat-body >/dev/null
  picture quadruped "$(ship neat-150 quadruped/neat)" 2 2.85
}

# soft_champions NAME: a row for each run.
soft_champions() {
  table Seed Generations Speed Activity Tumbles "Half step: speed" tumbles gait Segments Muscles
  summary "$1" '.runs[] | "\(.seed) \(.run)"' | while read -r seed run; do
    # shellcheck disable=SC2046 # A cell a word.
    row "$seed" "$(sql "$run" 'SELECT count(*) FROM generation')" "$(measure "$run" speed)" \
      "$(measure "$run" muscleActivity)" "$(measure "$run" tumbles)" \
      $("$tagmata" simulate "$run" --step 5ms --json </dev/null | jq '.measures | .speed, .tumbles, .gait') \
      $("$tagmata" inspect "$run" --json </dev/null | jq '.segments, .actuators')
  done
}

soft() {
  evolve soft-two-stage soft-muscles/two-stage --repeat 8
  evolve soft-speed soft-muscles/speed --repeat 3
  soft_champions soft-two-stage
  soft_champions soft-speed
  table Seed "Speed with its oscillators stopped"
  for seed in 1 2 3; do
    sed 's/param tempo = .*/param tempo = 0Hz/' "$runs/soft-speed/seed=$seed/champion.creature" >$runs/still.creature
    row $seed "$("$tagmata" simulate $runs/still.creature --in examples/soft-muscles/speed.experiment --json | jq .fitness)"
  done
  picture soft-two-stage "$(ship soft-two-stage soft-muscles/two-stage)" 3 3.5
  picture soft-speed "$(ship soft-speed soft-muscles/speed)" 3 3.5
}

avatars() {
  evolve avatars-locomotion avatars/locomotion --repeat 10
  table Seed Speed "Half step: score" speed tumbles "Body length" Segments Muscles
  summary avatars-locomotion '.runs[] | "\(.seed) \(.best) \(.recheck // "fails") \(.run)"' |
    while read -r seed best recheck run; do
      # shellcheck disable=SC2046 # A cell a word.
      row "$seed" "$best" "$recheck" \
        $("$tagmata" simulate "$run" --step 5ms --json </dev/null | jq '.measures | .speed, .tumbles') \
        "$(measure "$run" bodyLength)" \
        $("$tagmata" inspect "$run" --json </dev/null | jq '.segments, .actuators')
    done
  picture avatars "$(ship avatars-locomotion avatars/locomotion)" 3 3.6
}

# Prints after how many of its first 1,500 trials a run had a best creature with a real gait, if it did.
first_gait() {
  sql "$1" "SELECT DISTINCT id || ' ' || (measures ->> 'distance') FROM creature JOIN generation ON id = champion
    WHERE measures ->> 'gait' >= 3 AND id <= 1500 ORDER BY id" | while read -r id distance; do
    if "$tagmata" simulate "$1" --creature "$id" --step 5ms --json </dev/null |
      jq -e ".measures.gait > 0 and .measures.distance >= 0.7 * $distance" >/dev/null; then
      echo "$id"
      break
    fi
  done
}

animation() {
  table Body "Metres gained" "At half the step" "Lengths in 5 s"
  for body in biped jointed table; do
    evolve $body animation/$body
    row $body "$(summary $body .best)" "$(summary $body '.recheck // "fails"')" \
      "$(measure $runs/$body gait)"
  done
  evolve hidden animation/table --set hidden=3,4,6 --repeat 30 --generations 32
  picture animation "$(ship hidden animation/table "--generations 32")" 2 2.6
  table Hidden "Lower quartile" Median "Upper quartile" Best "Real gaits" "Their median trials"
  for hidden in 3 4 6; do
    mine=".runs[] | select(.setting == \"hidden=$hidden\")"
    gaits=$(summary hidden "$mine.run" | while read -r run; do first_gait "$run"; done)
    # shellcheck disable=SC2046 # A cell a word.
    row $hidden $(summary hidden "$mine.best" | spread) "$(echo "$gaits" | grep -c .)" \
      "$(echo "$gaits" | spread | sed -n 2p)"
  done
}

# The follower's generation 0 only had to swim. This scores the same creatures on its last task.
first_followers() {
  sed -e '/stage steer/,/^    }/d' -e '/stage arrive/,/^    }/d' -e 's/for 10 generations/for 1 generations/' \
    -e 's/trial run 5s, size 3/place light at around(distance: 4 .. 7, height: -1 .. 1) trial run 12s, size 3/' \
    -e 's|fitness displacement() / 5|fitness approach(to: light)|' examples/sims/follow.experiment >$runs/first.experiment
  evolve sims-first ../$runs/first
  summary sims-first .best
}

sims() {
  evolve sims-walk sims/walk --generations 25
  evolve sims-swim sims/swim --generations 15
  evolve sims-jump sims/jump --generations 25
  evolve sims-follow sims/follow
  evolve sims-contest sims/contest
  picture walk "$(ship sims-walk sims/walk "--generations 25")" 3 3.6
  picture swim "$(ship sims-swim sims/swim "--generations 15")" 4 4.8
  picture jump "$(ship sims-jump sims/jump "--generations 25")" 0.2 1.6
  picture follow "$(ship sims-follow sims/follow)" 0 8
  picture contest "$(ship sims-contest sims/contest)" 0 4
  table Task Trials "Best of generation 0" Champion "At half the step" Segments
  for task in walk swim jump follow contest; do
    run=$runs/sims-$task
    first=$(sql $run 'SELECT best FROM generation WHERE number = 0')
    [ $task != follow ] || first=$(first_followers)
    row $task "$(summary sims-$task .trials)" "$first" "$(summary sims-$task .best)" \
      "$(summary sims-$task '.recheck // "fails"')" "$("$tagmata" inspect $run --json | jq .segments)"
  done
  table "Seed of the lights" "Share that the follower reaches"
  for seed in 101 102 103; do
    row $seed "$("$tagmata" simulate $runs/sims-follow --seed $seed --json | jq .measures.reached)"
  done
  table "Opponent: best of generation" "The contestant's possession"
  for generation in 0 1 2 4 8; do
    ancestor=$(sql $runs/sims-contest "SELECT champion FROM generation WHERE number = $generation")
    row $generation "$("$tagmata" simulate $runs/sims-contest --opponent "$ancestor" --json | jq .measures.possession)"
  done
}

[ $# != 0 ] || set -- chains quadruped soft avatars animation sims
for study; do
  case $study in
    chains | quadruped | soft | avatars | animation | sims) printf '\n## %s\n' "$study" ;;
    *) echo "There is no study $study. Choose from chains, quadruped, soft, avatars, animation and sims." >&2 && exit 2 ;;
  esac
  "$study"
done
