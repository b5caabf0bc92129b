# shellcheck shell=bash
# Needs the sanitize build. FUZZ_SECONDS is the time for each reader; without it, each gets a fixed, short run.

fuzz() {
  local seeds reader length=(-seed=1 -runs=30000)
  [[ -z ${FUZZ_SECONDS:-} ]] || length=("-max_total_time=$FUZZ_SECONDS")
  for seeds in tests/fuzz/seeds/*; do
    reader=$(basename "$seeds")
    step "Fuzzing a reader: $reader"
    rm -rf "build/fuzz/$reader"
    mkdir -p "build/fuzz/$reader"
    FUZZ_READER=$reader quietly build/sanitize/tests/bayeside_fuzz "${length[@]}" -max_len=4096 -timeout=60 \
      -artifact_prefix=build/fuzz/ "build/fuzz/$reader" "$seeds"
  done
}
