#!/bin/sh
# fuzz.sh TARGET [SECONDS] [JAZZER'S OPTIONS]: fuzzes a reader with Jazzer, by default for 10 minutes.
# TARGET names a class of the tests: Script is ScriptFuzzer. See docs/reliability.md.
set -eu
unset CDPATH
root=$(cd -P -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=releng/build.sh
. "$root/releng/build.sh"
version=0.30.0
tests=$root/bundles/org.tagmata.tests
sources=$tests/test/org/tagmata/tests/fuzz

target=${1-}
[ -f "$sources/${target}Fuzzer.java" ] ||
  fail "Usage: $0 TARGET [SECONDS], with one of these targets:" \
    "$(find "$sources" -name '?*Fuzzer.java' | sed 's|.*/||; s|Fuzzer.java||' | sort)"
seconds=${2-600}
shift $(($# < 2 ? $# : 2))
work=$builds/fuzz/$target
rm -rf "$work/classes" "$work/seeds" "$work/found"
mkdir -p "$work/classes" "$work/seeds" "$work/found" "$work/corpus"

for artifact in jazzer jazzer-api; do
  # From outside the project, whose .mvn/ an old Maven cannot load.
  [ -f "$builds/fuzz/$artifact-$version.jar" ] ||
    (cd / && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy \
      "-Dartifact=com.code-intelligence:$artifact:$version" "-DoutputDirectory=$builds/fuzz")
done

# The product's jars, unless FUZZ_CLASSPATH names other classes to try.
classes=${FUZZ_CLASSPATH-}
if [ -z "$classes" ]; then
  require_product
  classes=$(find "$product/plugins" -maxdepth 1 -name '*.jar' | tr '\n' :)
fi
"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -proc:none -encoding UTF-8 -d "$work/classes" -cp "$classes" \
  -sourcepath "$tests/test" "$sources/${target}Fuzzer.java"

# TARGET.seeds has a pattern a line, for the project's files that are good inputs to start from.
seeds=$root/releng/fuzz/$target.seeds
[ -f "$seeds" ] || seeds=/dev/null
while read -r pattern; do
  # shellcheck disable=SC2086 # A pattern.
  for seed in "$root"/$pattern; do
    cp "$seed" "$work/seeds/$(cksum <"$seed" | tr ' ' -)"
  done
done <"$seeds"
[ ! -f "$root/releng/fuzz/$target.dict" ] || set -- "-dict=$root/releng/fuzz/$target.dict" "$@"

cd "$work"
status=0
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xmx2g -Xmn256m -XX:+UseSerialGC -XX:+EnableDynamicAgentLoading \
  -XX:+IgnoreUnrecognizedVMOptions -XX:-OmitStackTraceInFastThrow "-Dtagmata.project=$root" \
  -cp "$builds/fuzz/jazzer-$version.jar:$builds/fuzz/jazzer-api-$version.jar:$work/classes:$classes" \
  com.code_intelligence.jazzer.Jazzer "--target_class=org.tagmata.tests.fuzz.${target}Fuzzer" \
  '--instrumentation_includes=org.tagmata.**' '--custom_hook_includes=org.tagmata.**' \
  --keep_going=50 --reproducer_path=classes -artifact_prefix=found/ -timeout=60 -rss_limit_mb=4096 \
  -max_len=8192 "-max_total_time=$seconds" -print_final_stats=1 "$@" corpus seeds >log 2>&1 || status=$?

grep -E '^#[0-9]+[[:space:]]+DONE|^Done |^== Java Exception|ERROR: libFuzzer' log || tail log
[ -z "$(ls found)" ] || fail "Found the inputs in $work/found; the log is beside them." \
  "Fix each fault, and make its input a test."
[ $status = 0 ] || fail "Jazzer failed; see $work/log."
say "Found nothing."
