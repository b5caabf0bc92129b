# shellcheck shell=bash
# Needs the sanitize build. FUZZ_SECONDS is the time for each format; without it, each gets a fixed, short run.

fuzz() {
  local format length=(-seed=1 -runs=30000)
  [[ -z ${FUZZ_SECONDS:-} ]] || length=("-max_total_time=$FUZZ_SECONDS")
  for format in bif xmlbif xdsl net; do
    step "Fuzzing the reader of $format"
    rm -rf "build/fuzz/$format"
    mkdir -p "build/fuzz/$format"
    quietly build/sanitize/tests/bayeside_fuzz "${length[@]}" -max_len=4096 -timeout=60 -artifact_prefix=build/fuzz/ \
      "build/fuzz/$format" "tests/fuzz/seeds/$format"
  done
}
