#!/bin/sh
# Trunk runs this beside each build, to add the cards: the full ones if `./dev cards` has made them.
set -eu
site=$TRUNK_STAGING_DIR

if [ -e data/full.idx ] && [ "${CURVEOUT_EMBEDDED:-0}" = 0 ]; then
  set -- data/full.idx
fi
cargo run --quiet --locked -- cards pack --output "$site/cards.bin" "$@" > "$site/cards.date"

# A worker fetches the other names only when a list needs them. Without the full cards there are none.
{ [ $# = 0 ] || [ ! -e data/full.names ] || cat data/full.names; } > "$site/cards.names"
