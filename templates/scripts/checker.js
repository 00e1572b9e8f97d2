// Runs pcacheck's Python in the browser. It goes with checker.html.j2 and generator/exports/browser/bridge.py.
//
//   const checker = openChecker(say, fail);
//   await checker.ask("check", () => request)    calls that function of checker/browser.py, once Python is up
//   checker.restart()                            tries again after a failure
//
// say(sentence) is told how the loading goes. fail(sentence) is told why it, or a call, failed; `ask` then gives
// undefined.

const SLOW_MS = 10000, STALLED_MS = 30000;

/** An LMS on plain http has no crypto.subtle. There the browser's own integrity check does the same work. */
async function hasHash(blob, hash) {
  if (crypto.subtle) {
    return same([...new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()))], [...decoded(hash)]);
  }
  const address = URL.createObjectURL(blob);
  return fetch(address, { integrity: `sha256-${hash}` }).then(() => true, () => false)
    .finally(() => URL.revokeObjectURL(address));
}

/** Python's files by role, each with the hash that the page was made with. Throws {cause, detail}. */
async function downloadRuntime(runtime) {
  const stop = new AbortController();
  let watchdog;

  function alive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(), STALLED_MS);
  }

  async function download(address, cache) {
    const chunks = [];
    try {
      const response = await fetch(address, { cache, signal: stop.signal });
      if (!response.ok) throw new Error();
      const reader = response.body.getReader();
      for (let chunk; chunk = (await reader.read()).value; alive()) chunks.push(chunk);
    } catch {
      throw { cause: stop.signal.aborted ? "stalled" : "download", detail: address };
    }
    return new Blob(chunks);
  }

  async function verified({ address, hash }) {
    // The browser's cache may hold a damaged copy.
    for (const cache of ["default", "reload"]) {
      const blob = await download(address, cache);
      if (await hasHash(blob, hash)) return blob.arrayBuffer();
    }
    throw { cause: "damaged", detail: address };
  }

  alive();
  try {
    return Object.fromEntries(await Promise.all(Object.entries(runtime).map(async ([role, file]) => [role, await verified(file)])));
  } finally {
    stop.abort();
    clearTimeout(watchdog);
  }
}

/** Resolves to a function that calls the worker. */
async function startPython({ runtime, source }) {
  const folder = new URL(".", new URL(runtime.wasm.address, location)).href;
  if (folder.startsWith("file:")) throw { cause: "file" };
  const files = await downloadRuntime(runtime), code = $("#checker-worker").textContent;
  // Only a data address can start a worker from a file.
  const worker = new Worker(
    location.protocol === "file:"
      ? `data:text/javascript,${encodeURIComponent(code)}`
      : URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
    { type: "module" },
  );
  const call = (name, request, moved = []) => new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.failure) reject(data.failure);
      else resolve(data.result);
    };
    worker.onerror = event => reject(event.message ? { detail: event.message } : { cause: "refused" });
    worker.postMessage({ name, request }, [port2, ...moved]);
  });
  try {
    await call("start", { files, folder, source: decoded(source) }, Object.values(files));
  } catch (failure) {
    worker.terminate();
    throw failure;
  }
  return call;
}

function openChecker(say, fail) {
  const bridge = JSON.parse($("#checker-bridge").textContent), { words } = bridge;
  const report = ({ cause, detail, message }) =>
    fail(fill(words.failures[cause] ?? words.failures.start, { detail: detail ?? message }));
  let python;

  function restart() {
    say(words.loading);
    const slow = setTimeout(() => say(words.slow), SLOW_MS);
    python = startPython(bridge).finally(() => clearTimeout(slow));
    python.then(() => say(words.ready), report);
  }

  async function ask(name, request) {
    try {
      return await (await python)(name, request());
    } catch (failure) {
      report(failure);
    }
  }

  restart();
  return { ask, restart };
}
