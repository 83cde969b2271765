#!/bin/sh
# test-bundle.sh BUNDLE [CLASS[#METHOD]]: runs the tests in one bundle's test/ folder on the product's jars,
# without Maven and without the static checks. ./test BUNDLE calls it. See docs/building.md.
set -eu
unset CDPATH
root=$(cd -P -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=releng/build.sh
. "$root/releng/build.sh"

bundle=$root/bundles/org.tagmata.${1#org.tagmata.}
[ -d "$bundle/test" ] || fail "There is no $bundle/test. These bundles have tests that run by themselves:" \
  "$(cd "$root/bundles" && printf '%s\n' */test | sed 's/^org\.tagmata\.//; s|/test$||' | xargs)"
work=$builds/tests/${bundle##*/}
if [ $# -gt 1 ]; then
  class=$(cd "$bundle/test" && find org -name "${2%%#*}.java" | sed 's/\.java$//' | tr / .)
  [ -n "$class" ] || fail "There is no ${2%%#*}.java in $bundle/test."
  case $2 in
    *#*) set -- "--select-class=$class" "--include-methodname=.*#${2#*#}" ;;
    *) set -- "--select-class=$class" ;;
  esac
  set -- --include-classname='.*' "$@"
else
  set -- "--scan-classpath=$work"
fi

require_product
libraries=$builds/test-libraries-$(cksum <"$root/bundles/pom.xml" | cut -d ' ' -f 1)
lock
if [ ! -d "$libraries" ]; then
  say "Fetching the test libraries, which happens once."
  rm -rf "$builds"/test-libraries-*
  maven "$builds/build.log" --non-recursive --file bundles/pom.xml \
    org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies \
    "-DoutputDirectory=$libraries.part" || exit 1
  mv "$libraries.part" "$libraries"
fi
unlock

path="$work:$bundle/test:$libraries/*:$product/plugins/*"
for cluster in "$product"/plugins/org.tagmata.cluster_*; do
  path="$path:$cluster:$cluster/lib/*"
done
rm -rf "$work"
mkdir -p "$work"
cd "$bundle"
find test -name '*.java' -exec "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -J-XX:TieredStopAtLevel=1 -g -proc:none -nowarn \
  -encoding UTF-8 -d "$work" -cp "$path" -sourcepath ../org.tagmata.physics.contract/src {} +
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "@$root/features/org.tagmata.feature/root/jvm.options" \
  -Djava.awt.headless=true -XX:+UseSerialGC --add-modules=jdk.incubator.vector -cp "$path" \
  org.junit.platform.console.ConsoleLauncher execute --disable-banner --details=summary --fail-if-no-tests \
  "--config=jqwik.database=$work/jqwik-database" --config=jqwik.reporting.onlyfailures=true "$@"
