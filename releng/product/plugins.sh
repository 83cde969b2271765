#!/bin/sh
# plugins.sh PRODUCT: takes a plug-in from "plugin new" to "plugin remove" on a read-only product,
# tries the extras, and checks the API's Javadoc.
project=$(cd -P -- "$(dirname -- "$0")/../.." && pwd)
built=$(cd -P -- "$1" && pwd)
# shellcheck source=releng/product/checks.sh
. "$project/releng/product/checks.sh"
chmod -R a-w "$home"

check "plugin new makes a project" exits 0 plugin new sway
# The measure now waits for as long as there is a file named hang.
source=sway/src/sway/SwayMeasure.java
sed 's/start = trial.centre();/& while (new java.io.File("hang").exists()) {}/' $source >edited
mv edited $source
check "it builds, and passes its tests" prints err "3 passed, 0 failed" 0 plugin build sway
check "the compiler has no warning" [ -z "$(grep warning err)" ]
check "its jar installs, with a warning" prints err "with your rights" 0 plugin install "$(tail -n 1 out)"

: >hang
export TAGMATA_PLUGIN_TIMEOUT=2
check "a measure that never returns is named" prints err "the measure sway of sway has not returned" 1 \
  evolve sway/example/sway.experiment --population 4 --generations 2 --out run
unset TAGMATA_PLUGIN_TIMEOUT
rm hang
check "the run resumes, and evolves with it" prints out '"state": "finished"' 0 resume run --json

fixtures=$project/bundles/org.tagmata.tests/fixtures/format-1
cp -R "$fixtures/runs/sway" released
check "a jar that was built for the first release installs" exits 0 plugin install "$fixtures/plugin/sway.jar"
check "and the run that was made with it replays" prints out '"matchesRecord": true' 0 simulate released --json

check "the site of the extras installs" prints out "gaitRegularity" 0 \
  plugin install "$project/releng/extras/target/tagmata-extras.zip"
cp -R "$project/extras" extras
check "the extras pass their tests" prints err " passed, 0 failed" 0 plugin build extras

# As a rebuild does.
chmod -R u+w "$home"
rm -rf "$home"
cp -R "$built" "$home"
check "plug-ins outlive the product" prints out "Removed sway" 0 plugin remove sway
check "an experiment names the word that is gone" prints err "no measure 'sway'" 1 check sway/example

has_javadoc() {
  core=$project/bundles/org.tagmata.core/src
  "${JAVA_HOME:+$JAVA_HOME/bin/}javadoc" -quiet -Xmaxwarns 10000 -Xdoclint:all -encoding UTF-8 \
    -d "$project/.build/javadoc" -doctitle "The Tagmata API" -cp "$built/plugins/*" \
    -sourcepath "$core:$project/bundles/org.tagmata.testkit/src" \
    org.tagmata.core.body org.tagmata.core.catalog org.tagmata.core.engine org.tagmata.core.math \
    org.tagmata.core.measure org.tagmata.core.neuron org.tagmata.core.search org.tagmata.testkit >out 2>warnings ||
    { mv warnings err && return 1; }
  # Javadoc wants a compact constructor to repeat the @param tags of its record. Any other warning fails.
  awk '/warning:/ { warning = $0; getline; if (warning !~ /no @param/ || $0 !~ /^ *public [A-Za-z0-9]+ [{]/) print warning }' \
    warnings >err
  [ ! -s err ]
}
check "the API's Javadoc builds without a warning" has_javadoc
