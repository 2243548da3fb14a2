#!/bin/sh
# Runs fuzzers one after another, and stops at the first fault. Each carries on from the inputs that
# it kept last time. The input that caused a fault is left in FOLDER; give it to the fuzzer to repeat it.
#   run.sh FOLDER SECONDS NAME...
set -eu

cd "$1"
seconds=$2
shift 2
for name; do
    echo "Fuzzing $name for $seconds s"
    mkdir -p "corpus/$name"
    "./fuzz_$name" -max_total_time="$seconds" -timeout=30 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix="$PWD/$name-" -dict=seeds/dictionary "corpus/$name" "seeds/$name"
done
