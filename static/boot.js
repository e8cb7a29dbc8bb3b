// Starts the WebAssembly: in the page from its files, and in a worker from what the page sends.

/**
 * Whether each program that the address has called for came to run.
 * @type {Record<string, Promise<boolean>>}
 */
const started = {};

/**
 * @param {string} glue
 * @param {Promise<Response> | WebAssembly.Module} wasm
 * @returns {Promise<void>}
 */
async function start(glue, wasm) {
  const [{ default: init }, module] = await Promise.all([import(glue), wasm]);
  await init({ module_or_path: module });
}

/**
 * @param {string} id
 * @returns {string}
 */
function linked(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;
}

/** @returns {string} The one that has the address's tool. See `src/web/programs.rs`. */
function wantedProgram() {
  return /^[#/]*(wyld|goldfish|gemcraft)([/?]|$)/.test(location.hash) ? "extras" : "app";
}

/**
 * @param {HTMLElement} place Where a message stands in for a program that is not running.
 * @param {Node[]} loading
 * @returns {Promise<void>}
 */
async function followAddress(place, loading) {
  const name = wantedProgram();
  started[name] ??= start(linked(`${name}-glue`), fetch(linked(`${name}-wasm`))).then(
    () => true,
    () => false,
  );
  place.replaceChildren(...loading);
  const isRunning = await started[name];
  if (name === wantedProgram()) place.replaceChildren(isRunning ? "" : offerRetry());
  if (isRunning) keepForOffline();
}

/** @returns {HTMLElement} */
function offerRetry() {
  const notice = Object.assign(document.createElement("p"), {
    className: "notice warning unstarted",
    role: "alert",
    textContent: "Curveout did not load. Check your connection. Your saved decks are unchanged.",
  });
  const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
  retry.addEventListener("click", () => location.reload());
  notice.append(retry);
  return notice;
}

/** @returns {void} */
function keepForOffline() {
  // It is absent over plain HTTP, and a private window may refuse. The app works without it.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (typeof document === "undefined") {
  // Only a reported error reaches the page, and a rejected promise is not one.
  addEventListener("message", ({ data }) => start(data[0], data[1]).catch(reportError), {
    once: true,
  });
} else {
  const { home } = document.documentElement.dataset;
  if (home && !location.hash) history.replaceState(null, "", home);
  const place = /** @type {HTMLElement} */ (document.getElementById("unstarted"));
  const loading = [...place.childNodes];
  addEventListener("hashchange", () => followAddress(place, loading));
  followAddress(place, loading);
}
