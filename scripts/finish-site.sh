#!/bin/sh
# Trunk runs this on each build, to add the files that depend on the rest.
set -eu
site=$TRUNK_STAGING_DIR

# Trunk builds a second program only as a worker, and puts no hash in a worker's name.
extras=extras-$(cat "$site/extras.js" "$site/extras_bg.wasm" | cksum | { read -r sum _ && printf '%08x' "$sum"; })
mv "$site/extras.js" "$site/$extras.js"
mv "$site/extras_bg.wasm" "$site/${extras}_bg.wasm"
sed "s|\./extras|./$extras|g" "$site/index.html" > "$site/hashed.html"
mv "$site/hashed.html" "$site/index.html"

# A link's preview is made from the file alone, so each tool has a copy of the page with its own words.
# Those copies have no use for the Magic program at first.
page() {
  sed -e "s|<title>[^<]*<|<title>$2 · Curveout<|" \
    -e "s|\(og:title\" content=\"\)[^\"]*|\1$2|" \
    -e "s|\(og:description\" content=\"\)[^\"]*|\1$3|" \
    -e 's|rel="[a-z]*preload"|rel="later"|g' \
    -e "s|<html |<html data-home=\"#/$1\" |" "$site/index.html" > "$site/$1.html"
}
page wyld "Exact card odds for Exalted’s Wyld Magic" "The chance of reaching any target, for any hand and up to eight decks."
page goldfish "Goldfish Draft scores of any size" "Work out, convert and rank scores with up to 1,000 up-arrows."
page gemcraft "The best skills for any GemCraft wizard" "The best levels for your skill points and talismans, and what to buy next."

files=$(cd "$site" && printf '"%s",' *)
build=$(cat "$site"/* | cksum | cut -d' ' -f1)
sed -e "s|\"BUILD\"|\"$build\"|" -e "s|\"FILES\"|$files|" static/offline/service-worker.js > "$site/service-worker.js"

# A worker fetches the other names only when a list needs them. Without the full cards there are none.
{ [ ! -e data/full.names ] || cat data/full.names; } > "$site/cards.names"
