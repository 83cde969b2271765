#!/bin/sh
# Reproduces docs/studies.md: evolves what is missing in runs/studies, and prints the page's tables.
# It also replaces the page's pictures and the champions in the examples.
#   releng/studies.sh [STUDY...]   by default all; a wrong name lists them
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

# summary NAME FILTER: asks jq about the runs of a summary. A champion holds if it keeps 70% of its
# gain over lying idle, both on the reference engine and at half the step.
summary() {
  jq -r "def keeps(\$score): \$score != null and \$score - .idle >= 0.7 * (.best - .idle);
    def held: select(keeps(.recheck) and keeps(.reference));
    def each: .runs // [.] | .[];
    $2" "$runs/$1.json"
}

# measure RUN NAME: of the champion, on unseen variants.
measure() {
  sql "$1" "SELECT coalesce(measures ->> '$2', 0) FROM finals"
}

# measures NAME FILTER MEASURE: a line for each run that a filter lets through.
measures() {
  summary "$1" "each | $2 | .run" | while read -r run; do measure "$run" "$3"; done
}

# Prints the quartiles and the greatest of the numbers that it reads, a line each.
spread() {
  jq -s 'sort as $all | 0.25, 0.5, 0.75, 1 | . * ($all | length - 1)
    | $all[floor] + (. - floor) * ($all[ceil] - $all[floor])'
}

median() {
  spread | sed -n 2p
}

# score_table TITLE [MORE...]: starts a table for score_row.
score_table() {
  first=$1
  shift
  table "$first" "Lower quartile" Median "Upper quartile" Best "$@"
}

# score_row LABEL NAME FILTER [MORE...]: the true scores of the runs that a filter lets through.
score_row() {
  label=$1
  scores=$(summary "$2" "each | $3 | .best // 0" | spread)
  shift 3
  # shellcheck disable=SC2086 # A cell a word.
  row "$label" $scores "$@"
}

# holding NAME FILTER: counts the champions that hold.
holding() {
  summary "$1" "[each | $2 | held] | length"
}

# gaits NAME FILTER: counts the champions that hold, and cover 3 body lengths in 5 s.
gaits() {
  measures "$1" "$2 | held" gait | jq -s 'map(select(. >= 3)) | length'
}

# with SETTING: prints a filter for the runs of one setting.
with() {
  printf 'select(.setting | split(" ") | index("%s"))' "$1"
}

# judged RUN: prints the champion's speed and gait on ode4j at half the step, a line each.
judged() {
  "$tagmata" simulate "$1" --engine ode4j --step 5ms --json </dev/null | jq '.measures | .speed // 0, .gait // 0'
}

# fastest NAME: prints a filter for the run whose champion is fastest on ode4j at half the step.
fastest() {
  summary "$1" 'each | held | "\(.seed) \(.run)"' | while read -r seed run; do
    echo "$(judged "$run" | sed 1q) select(.seed == $seed)"
  done | LC_ALL=C sort -g | sed -n '$s/^[^ ]* //p'
}

# ship NAME EXPERIMENT [OPTIONS [FILTER [COPY]]]: copies to the examples the champion whose lowest
# score is best, with the command that evolves it, and prints its run.
ship() {
  best="[each | ${4:-.} | held] | max_by([.best, .recheck, .reference] | min)"
  run=$(summary "$1" "$best"' | .run // error("No champion holds.")')
  options=$(summary "$1" "$best"' | "--seed \(.seed)" + ([.setting | scan("\\S+") | " --set " + .] | join(""))')
  copy=examples/${5:-${2%/*}/champions/${2#*/}}.creature
  mkdir -p "${copy%/*}"
  awk -v line="// tagmata evolve examples/$2.experiment $options${3:+ $3}" '!/^\/\// && !done++ { print line } 1' \
    "$run/champion.creature" >"$copy"
  printf '%s\n' "$run"
}

# picture NAME RUN FROM TO
picture() {
  "$tagmata" export "$2" -o "$runs/study-$1.png" --frames 6 --size 260x200 --from "$3" --to "$4" >&2
  mv "$runs/study-$1.png" docs/images
}

chains() {
  table Segments Criterion "Training score" "Lower quartile" Median "Upper quartile" Best Hold
  for segments in 3 4 5; do
    for criterion in distance crawl height; do
      name=$criterion${segments#3}
      evolve "chains-$name" "chains/$name" --engine lanes --repeat 10
      # shellcheck disable=SC2046 # A cell a word.
      row $segments $criterion "$(summary "chains-$name" each.training | median)" \
        $(summary "chains-$name" 'each | .best // 0' | spread) "$(holding "chains-$name" .)"
    done
  done
  ship chains-crawl5 chains/crawl5 "--engine lanes" >/dev/null
  ship chains-distance5 chains/distance5 "--engine lanes" >/dev/null
  picture chains "$(ship chains-distance4 chains/distance4 "--engine lanes")" 20 21.5
}

# Prints how many hidden neurons NEAT has grown in the champion of each run, a line each.
hidden_neurons() {
  summary "$1" each.run | while read -r run; do grep -cE '^ +n[0-9]+ = ' "$run/champion.creature" || true; done
}

quadruped() {
  evolve random quadruped/random --repeat 10
  evolve neat-15 quadruped/neat --set size=15 --repeat 10
  evolve neat-150 quadruped/neat --set size=150 --repeat 10
  evolve neat-body quadruped/neat-body --set size=15 --repeat 10
  evolve two-stage quadruped/two-stage --set size=15 --repeat 10
  evolve walk quadruped/walk
  printf '\nThe sine baseline: %s m\n' "$("$tagmata" simulate examples/quadruped/quadruped.creature \
    --in examples/quadruped/random.experiment --json | jq .distance)"
  score_table Series "Real gaits" "Median hidden neurons"
  for name in random neat-15 neat-150 neat-body two-stage; do
    score_row $name $name . "$(gaits $name .)" "$(hidden_neurons $name | median)"
  done
  ship walk quadruped/walk >/dev/null
  ship neat-body quadruped/neat-body >/dev/null
  grown=$(hidden_neurons neat-150 | jq -sc '[to_entries[] | select(.value > 0) | .key + 1]')
  picture quadruped "$(ship neat-150 quadruped/neat "" "select(.seed | IN(${grown}[]))")" 2 2.85
}

encodings() {
  score_table Encoding Error "Real gaits"
  for name in direct hyperneat hybrid; do
    evolve "encoding-$name" "quadruped/$name" --set error=0deg,15deg --repeat 10
    for error in 0deg 15deg; do
      score_row $name "encoding-$name" "$(with error=$error)" $error "$(gaits "encoding-$name" "$(with error=$error)")"
    done
  done
  ship encoding-hybrid quadruped/hybrid "" "$(with error=15deg)" >/dev/null
  picture hyperneat "$(ship encoding-hyperneat quadruped/hyperneat "" "$(with error=0deg)")" 2 2.55
}

# champions NAME MEASURE: a row for each run of a study of speed, with one more measure.
champions() {
  table Seed Speed Gait "$2" "Speed on ode4j" "Gait on ode4j" Parts Muscles
  summary "$1" '.runs[] | "\(.seed) \(.run)"' | while read -r seed run; do
    # shellcheck disable=SC2046 # A cell a word.
    row "$seed" "$(measure "$run" speed)" "$(measure "$run" gait)" "$(measure "$run" "$2")" $(judged "$run") \
      $("$tagmata" inspect "$run" --json </dev/null | jq '.segments, .actuators')
  done
}

soft() {
  evolve soft-two-stage soft-muscles/two-stage --repeat 8
  evolve soft-speed soft-muscles/speed --repeat 3
  champions soft-two-stage muscleActivity
  champions soft-speed muscleActivity
  table Seed "Speed with its oscillators stopped"
  for seed in 1 2 3; do
    sed 's/param tempo = .*/param tempo = 0Hz/' "$runs/soft-speed/seed=$seed/champion.creature" >$runs/still.creature
    row $seed "$("$tagmata" simulate $runs/still.creature --json | jq .fitness)"
  done
  picture soft-two-stage "$(ship soft-two-stage soft-muscles/two-stage "" "$(fastest soft-two-stage)")" 3 3.5
  picture soft-speed "$(ship soft-speed soft-muscles/speed)" 3 3.5
}

avatars() {
  evolve avatars avatars/locomotion --repeat 10
  champions avatars grounded
  picture avatars "$(ship avatars avatars/locomotion "" "$(fastest avatars)")" 3 3.4
}

animation() {
  score_table Body "Real gaits"
  for body in biped jointed table; do
    evolve $body animation/$body --repeat 10
    score_row $body $body . "$(gaits $body .)"
  done
  picture animation "$(ship table animation/table)" 2 2.6
  evolve hidden animation/table --set hidden=3,4,6 --repeat 30 --generations 32
  score_table Hidden "Real gaits"
  for hidden in 3 4 6; do
    score_row $hidden hidden "$(with hidden=$hidden)" "$(gaits hidden "$(with hidden=$hidden)")"
  done
}

sims() {
  score_table Task Hold "Median parts"
  evolve sims-walk sims/walk --generations 25 --repeat 10
  evolve sims-swim sims/swim --generations 15 --repeat 10
  evolve sims-jump sims/jump --generations 25 --repeat 10
  evolve sims-follow sims/follow --repeat 10
  evolve sims-contest sims/contest --repeat 10
  for task in walk swim jump follow contest; do
    score_row $task sims-$task . "$(holding sims-$task .)" "$(summary sims-$task each.run | while read -r run; do
      "$tagmata" inspect "$run" --json </dev/null | jq .segments
    done | median)"
  done
  printf '\nThe share of unseen lights that each follower reaches: %s\n' "$(measures sims-follow . reached | xargs)"
  picture walk "$(ship sims-walk sims/walk "--generations 25")" 3 3.6
  picture swim "$(ship sims-swim sims/swim "--generations 15")" 4 4.8
  picture jump "$(ship sims-jump sims/jump "--generations 25")" 0.2 1.6
  picture follow "$(ship sims-follow sims/follow)" 0 8
  contestant=$(ship sims-contest sims/contest)
  picture contest "$contestant" 0 4
  table "Opponent: best of generation" "The contestant's possession"
  for generation in 0 1 2 4 8; do
    ancestor=$(sql "$contestant" "SELECT champion FROM generation WHERE number = $generation")
    row $generation "$("$tagmata" simulate "$contestant" --opponent "$ancestor" --json | jq .measures.possession)"
  done
}

skills() {
  score_table Syllabus "Median on ode4j"
  for name in syllabus forage; do
    evolve $name skills/$name --repeat 10
    score_row $name $name . "$(summary $name each.reference | median)"
    ship $name skills/$name >/dev/null
  done
  for name in syllabus forage; do
    printf '\n%s: %s\n' $name "$(summary $name each.best | xargs)"
  done
  printf '\nThe shipped pupil in 200 more placements: %s\n' \
    "$("$tagmata" simulate examples/skills/champions/syllabus.creature --seed 99 --unseen 200 --json | jq .fitness)"
}

# body_plans NAME FILTER [MOST]: counts each run's body plans with a real gait, a line each.
body_plans() {
  summary "$1" "each | $2 | .run" | while read -r run; do
    "$tagmata" zoo "$run" -o $runs/plans.png --count "${3:-12}" --size 160x90 --json </dev/null |
      jq '[.creatures[]? | select(.measures.dragging < 0.01)] | length'
  done
}

bodies() {
  evolve bodies-genetic zoo/genetic --set budget=3000 --set mostParts=8 --set protected=0%,50% --repeat 10
  evolve bodies-elites zoo/zoo --set budget=3000 --set mostParts=8 --repeat 10
  score_table Search "Median body plans"
  for share in 0% 50%; do
    score_row "genetic(protection: $share)" bodies-genetic "$(with protected=$share)" \
      "$(body_plans bodies-genetic "$(with protected=$share)" | median)"
  done
  score_row elites bodies-elites . "$(body_plans bodies-elites . | median)"
  evolve zoo zoo/zoo
  printf '\nThe zoo took %s s, and has %s real gaits.\n' "$(summary zoo .seconds)" "$(body_plans zoo . 48)"
  ship zoo zoo/zoo >/dev/null
  "$tagmata" zoo $runs/zoo -o $runs/zoo.gif --size 720x404 --fps 15
  mv $runs/zoo.gif docs/images
}

# The champions that no table mentions: those of the worlds, and the race's creatures.
others() {
  for task in climb fetch rough; do
    evolve worlds-$task worlds/$task --repeat 3
    ship worlds-$task worlds/$task >/dev/null
  done
  # The champion of this seed runs straight enough to finish, both in fair mode and without it.
  evolve race-easy avatars/racer --generations 6 --seed 12
  ship race-easy avatars/racer "--generations 6" . avatars/race/easy >/dev/null
  evolve race-medium avatars/published --generations 20 --repeat 5
  ship race-medium avatars/published "--generations 20" . avatars/race/medium >/dev/null
  evolve avatars avatars/locomotion --repeat 10
  ship avatars avatars/locomotion "" "$(fastest avatars)" avatars/race/hard >/dev/null
}

studies="chains quadruped encodings soft avatars animation sims skills bodies others"
# shellcheck disable=SC2086 # A list of names.
[ $# != 0 ] || set -- $studies
for study; do
  case " $studies " in
    *" $study "*) printf '\n## %s\n' "$study" ;;
    *) echo "There is no study $study. Choose from: $studies" >&2 && exit 2 ;;
  esac
  "$study"
done
