#!/bin/sh
# smoke.sh PRODUCT: starts the product, checks a script, evolves and resumes.
project=$(cd -P -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=releng/product/checks.sh
. "$(dirname -- "$0")/checks.sh"

starts_three_at_once() {
  : >err
  for _ in 1 2 3; do
    { "$tagmata" --version || echo "ended with $?" >&2; } >>out 2>>err &
  done
  wait
  [ "$(grep -c '^Tagmata 1\.' out)" = 3 ] && [ ! -s err ]
}

has_the_locale() {
  TAGMATA_OPTS="$TAGMATA_OPTS -XshowSettings:properties" "$tagmata" --version >out 2>err &&
    grep -qF "user.language = ${TEST_LOCALE%_*}" err
}

lists_every_licence() {
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 "$project/releng/licences/Licences.java" \
    "$project" "$home/plugins" licences >out 2>err
}

check "three first starts at once print the version and nothing else" starts_three_at_once
[ -z "${TEST_LOCALE-}" ] || check "the product runs in $TEST_LOCALE" has_the_locale
check "every library's licence is known" lists_every_licence
check "a wrong call ends with 2" exits 2 --no-such-option
check "Equinox leaves its own options alone" exits 2 -data
[ "$(uname)" != Linux ] || check "the workbench says that it needs a display" prints err "needs a display" 1
check "the product holds the examples" test -f "$home/examples/quadruped/walk.experiment"

cp -R "$home/examples/chains" "les chaînes"
experiment="les chaînes/genetic.experiment"
printf 'creature Bad {\n  segment body: bux(1, 1, 1)\n}\n' >"les chaînes/bäd.creature"
check "check gives the file, line and column of the one error" \
  prints err "les chaînes/bäd.creature:2:17: error:" 1 check "les chaînes"
check "a tiny run finishes" exits 0 evolve "$experiment" --population 4 --generations 2 --out "à moitié"
check "it resumes" prints out '"generations": 3' 0 resume "à moitié" --generations 3 --json
check "an unbroken run finishes" exits 0 evolve "$experiment" --population 4 --generations 3 --out whole
check "both have the same champion" cmp "à moitié/champion.creature" whole/champion.creature
