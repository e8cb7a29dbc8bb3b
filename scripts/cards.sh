# shellcheck shell=bash
# Keeps the checkout's full cards current, for ./dev.

: "${root:?is the checkout}"
full_cards=$root/data/full.idx

# shellcheck disable=SC2120 # ./dev passes its arguments on.
update_cards() {
  cargo run --quiet --locked --manifest-path "$root/Cargo.toml" -- cards update --output "$full_cards" "$@"
}

# Fetches them if they are missing or over a week old. It never fails: older cards will do.
refresh_cards() {
  [[ ${CURVEOUT_OFFLINE:-0} == 0 && ${CURVEOUT_EMBEDDED:-0} == 0 ]] || return 0
  [[ -z $(find "$full_cards" -mtime -7 2>/dev/null) ]] || return 0
  local api=${CURVEOUT_SCRYFALL:-https://api.scryfall.com} kept="the embedded cards"
  [[ ! -e $full_cards ]] || kept="the cards that were fetched before"

  # Asked first, since building the program that downloads them takes minutes.
  if has curl && ! curl --silent --output /dev/null --max-time 5 "${api%/}/bulk-data/oracle-cards"; then
    say "No connection to $api, so going on with $kept."
    return 0
  fi
  say "Fetching the current cards from $api. CURVEOUT_OFFLINE=1 skips this."
  update_cards || say "The cards could not be fetched, so going on with $kept."
}
