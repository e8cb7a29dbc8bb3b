#!/bin/sh
# Trunk runs this on each build, to add the files that depend on the rest.
set -eu
site=$TRUNK_STAGING_DIR

checksum() { cat "$@" | cksum | { read -r sum _ && printf '%08x' "$sum"; }; }

# Older releases cannot read the programs.
binaryen=$(wasm-opt --version 2> /dev/null | cut -d' ' -f3)
if [ "${binaryen:-0}" -ge 121 ]; then
  for program in "$site"/*.wasm; do
    # Rebuilding the control flow shrinks the code, but takes two passes to tidy up after.
    set -- --flatten --rereloop -Os -Os
    # The first result waits for the app, so it gets a second round.
    case $program in "$site"/app-*) set -- "$@" "$@" ;; esac
    # Like functions compress better side by side, and as functions.
    wasm-opt "$@" --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
      --enable-reference-types --enable-multivalue --enable-mutable-globals \
      --low-memory-unused --zero-filled-memory --strip-producers --strip-target-features \
      --one-caller-inline-max-function-size=20 --reorder-functions-by-name --output "$program" "$program"
  done
fi

# One file compresses a third better than many. Later files override earlier ones.
for name in base components figures deck overview editor advice panels cards curve playtest mulligan spells \
  gemcraft goldfish wyld touch print; do
  cat "static/styles/$name.css"
done > "$site/styles.css"

if command -v esbuild > /dev/null; then
  esbuild "$site"/*.js "$site/styles.css" --minify --format=esm --charset=utf8 \
    --outdir="$site" --allow-overwrite --log-level=warning
fi
styles=styles-$(checksum "$site/styles.css").css
mv "$site/styles.css" "$site/$styles"

# Trunk builds a further program only as a worker, and puts no hash in a worker's name.
hashed() {
  name=$1-$(checksum "$site/$1.js" "$site/$1_bg.wasm")
  mv "$site/$1.js" "$site/$name.js"
  mv "$site/$1_bg.wasm" "$site/${name}_bg.wasm"
  echo "$name"
}
extras=$(hashed extras)
panels=$(hashed panels)
search=$(hashed search)
cards=cards-$(checksum "$site/cards.bin").bin
mv "$site/cards.bin" "$site/$cards"
sed -e "s|\./extras|./$extras|g" -e "s|\./panels|./$panels|g" -e "s|\./search|./$search|g" \
  -e "s|\./cards\.bin|./$cards|" -e "s|\./styles\.css|./$styles|" \
  -e "s|og:image\" content=\"|&${CURVEOUT_URL:+${CURVEOUT_URL%/}/}|" \
  -e "s|data-date=\"|&$(cat "$site/cards.date")|" "$site/index.html" > "$site/hashed.html"
mv "$site/hashed.html" "$site/index.html"
rm "$site/cards.date"

# A link's preview is made from the file alone, so each tool has a copy of the page with its own words.
# Those copies have no use for the Magic program at first.
page() {
  sed -e "s|<title>[^<]*<|<title>$2 · Curveout<|" \
    -e "s|\(og:title\" content=\"\)[^\"]*|\1$2|" \
    -e "s|\(og:description\" content=\"\)[^\"]*|\1$3|" \
    -e 's|preview\.png|icon.png|' -e 's|summary_large_image|summary|' \
    -e 's|rel="[a-z]*preload"|rel="later"|g' \
    -e "s|<html |<html data-home=\"#/$1\" |" "$site/index.html" > "$site/$1.html"
}
page wyld "Exact card odds for Exalted’s Wyld Magic" "The chance of reaching any target, for any hand and up to eight decks."
page goldfish "Goldfish Draft scores of any size" "Work out, convert and rank scores with up to 1,000 up-arrows."
page gemcraft "The best skills for any GemCraft wizard" "The best levels for your skill points and talismans, and what to buy next."

# The other names are kept for offline use only once a list has needed them. No page shows the preview.
files=$(cd "$site" && for file in *; do
  case $file in cards.names | preview.png) ;; *) printf '"%s",' "$file" ;; esac
done)
build=$(checksum "$site"/*)
sed -e "s|\"BUILD\"|\"$build\"|" -e "s|\"FILES\"|$files|" static/offline/service-worker.js > "$site/service-worker.js"
