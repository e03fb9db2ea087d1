#!/bin/sh
# Runs the built fuzz targets side by side: run.sh SECONDS TARGET...
# Each keeps its corpus, its log and any finding in build/fuzz/TARGET-work.
set -eu
cd "$(dirname "$0")/../../.."
here=tests/native/fuzz
seconds=$1
shift

# Each line of a seeds file is one input, with the escapes of printf's %b.
write_seeds() {
    number=0
    while IFS= read -r line; do
        number=$((number + 1))
        printf '%b' "$line" >"$2/seed-$number"
    done <"$1"
}

running=''
# Background jobs ignore Ctrl+C, so they are ended here.
trap 'kill $running 2>/dev/null; exit 130' INT TERM
for target; do
    work=build/fuzz/$target-work
    mkdir -p "$work/corpus"
    write_seeds "$here/$target.seeds" "$work/corpus"
    "build/fuzz/$target" "$work/corpus" -dict=$here/words.dict -max_total_time="$seconds" \
        -max_len=4096 -timeout=20 -entropic_scale_per_exec_time=1 -print_final_stats=1 \
        -artifact_prefix="$work/" >"$work/log" 2>&1 &
    running="$running $!"
done
echo "Fuzzing for $seconds s: $*"

status=0
for process in $running; do
    log=build/fuzz/$1-work/log
    result='no finding'
    if ! wait "$process"; then
        grep -v -e '^#[0-9]' -e NEW_FUNC "$log" | tail -n 80
        result="FAILED, see $log" status=1
    fi
    echo "$1: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") runs, $result"
    shift
done
exit $status
