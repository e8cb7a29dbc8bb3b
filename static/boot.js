// Starts the WebAssembly: in the page from its files, and in a worker from what the page sends.

/**
 * @param {string} glue
 * @param {string | WebAssembly.Module} wasm
 * @returns {Promise<void>}
 */
async function start(glue, wasm) {
  const { default: init } = await import(glue);
  await init({ module_or_path: wasm });
}

/**
 * @param {string} id
 * @returns {string}
 */
function linked(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;
}

/** @returns {void} */
function offerRetry() {
  const notice = Object.assign(document.createElement("p"), {
    className: "notice warning unstarted",
    role: "alert",
    textContent: "Curveout did not load. Check your connection. Your saved decks are unchanged.",
  });
  const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
  retry.addEventListener("click", () => location.reload());
  notice.append(retry);
  document.getElementById("app")?.replaceChildren(notice);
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
  start(linked("glue"), linked("wasm")).then(keepForOffline, offerRetry);
}
