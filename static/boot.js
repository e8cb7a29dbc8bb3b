// Starts the WebAssembly: in the page from its files, and in a worker from what the page sends.

/**
 * For each program that has been requested, whether it started successfully.
 * @type {Record<string, Promise<boolean>>}
 */
const started = {};

/**
 * @param {string} glue
 * @param {Promise<Response> | WebAssembly.Module | string} wasm The program, or its address.
 * @param {Promise<ArrayBuffer> | ArrayBuffer | undefined} cards See `src/web/card_file.rs`.
 * @returns {Promise<void>}
 */
async function start(glue, wasm, cards) {
  const [{ default: init }, module, cardFile] = await Promise.all([import(glue), wasm, cards]);
  if (cardFile) Object.assign(globalThis, { cardFile });
  await init({ module_or_path: module });
}

/**
 * @param {string} id
 * @returns {string}
 */
function linked(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;
}

/**
 * WebKit uses a preloaded file only for a request with these options. Otherwise it downloads it again.
 * @param {string} id
 * @returns {Promise<Response>}
 */
function fetchLinked(id) {
  return fetch(linked(id), { mode: "no-cors", credentials: "include" });
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
function startProgram(name) {
  const cards = name === "app" ? fetchCards() : undefined;
  return start(linked(`${name}-glue`), fetchLinked(`${name}-wasm`), cards);
}

/**
 * @param {string} name
 * @returns {Promise<boolean>}
 */
function startOnce(name) {
  started[name] ??= startProgram(name).then(
    () => true,
    () => false,
  );
  return started[name];
}

/** @returns {Promise<ArrayBuffer>} */
async function fetchCards() {
  const response = await fetchLinked("cards");
  if (!response.ok) throw new Error(`the cards came with status ${response.status}`);
  return response.arrayBuffer();
}

/** @returns {string} The program for the address's tool. See `src/web/programs.rs`. */
function wantedProgram() {
  return /^[#/]*(wyld|goldfish|gemcraft)([/?]|$)/.test(location.hash) ? "extras" : "app";
}

/**
 * @param {HTMLElement} place The element for the loading or failure message.
 * @param {Node[]} loading
 * @returns {Promise<void>}
 */
async function followAddress(place, loading) {
  const name = wantedProgram();
  place.replaceChildren(...loading);
  const isRunning = await startOnce(name);
  if (name === wantedProgram()) place.replaceChildren(isRunning ? "" : offerRetry());
  if (isRunning) keepForOffline();
}

/**
 * Starts the program for the Magic page's tabs, and hands it the newest event that it missed.
 * See `src/web/deck/panels`.
 * @returns {void}
 */
function startPanelsWhenShown() {
  const name = "curveout-show";
  /** @type {CustomEvent<string>} */
  let missed;
  /** @param {Event} event */
  const hold = async (event) => {
    missed = /** @type {CustomEvent<string>} */ (event);
    const host = event.target;
    if (!(host instanceof HTMLElement)) return;
    host.ariaBusy = "true";
    host.replaceChildren(paragraph("card empty", "Loading…"));
    const isRunning = await startOnce("panels");
    if (missed !== event) return;
    host.ariaBusy = null;
    host.replaceChildren(isRunning ? "" : offerRetry());
    if (!isRunning) return;
    removeEventListener(name, hold);
    host.dispatchEvent(new CustomEvent(name, { bubbles: true, detail: missed.detail }));
  };
  addEventListener(name, hold);
}

/**
 * @param {string} className
 * @param {string} textContent
 * @returns {HTMLElement}
 */
function paragraph(className, textContent) {
  return Object.assign(document.createElement("p"), { className, textContent });
}

/** @returns {HTMLElement} */
function offerRetry() {
  const notice = paragraph(
    "notice warning unstarted",
    "Curveout did not load. Check your connection. Your saved decks are unchanged.",
  );
  notice.role = "alert";
  const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
  retry.addEventListener("click", () => location.reload());
  notice.append(retry);
  return notice;
}

/** @returns {void} */
function keepForOffline() {
  // `serviceWorker` is absent over plain HTTP, and a private window may refuse to register one. The
  // app works without it.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (typeof document === "undefined") {
  // A rejected promise does not fire the worker's `error` event in the page; `reportError` does.
  addEventListener("message", ({ data }) => start(data[0], data[1], data[2]).catch(reportError), {
    once: true,
  });
} else {
  const { home } = document.documentElement.dataset;
  if (home && !location.hash) history.replaceState(null, "", home);
  const place = /** @type {HTMLElement} */ (document.getElementById("unstarted"));
  const loading = [...place.childNodes];
  addEventListener("hashchange", () => followAddress(place, loading));
  startPanelsWhenShown();
  followAddress(place, loading);
}
