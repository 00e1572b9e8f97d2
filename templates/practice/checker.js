// The page's side of the worker.

const decoded = base64 => Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));

/** Resolves to a function that calls a function of pcagen.checker.browser. Rejects with {cause, message}. */
async function startChecker(runtime, source) {
  const addresses = Object.fromEntries(
    Object.entries(runtime).map(([role, address]) => [role, new URL(address, location).href]),
  );
  if (addresses.wasm.startsWith("file:")) throw { cause: "file" };
  const code = document.getElementById("worker").textContent;
  // Only a blob's worker has the LMS's cookies, and only a data address can start one from a file.
  const worker = new Worker(
    location.protocol === "file:"
      ? `data:text/javascript,${encodeURIComponent(code)}`
      : URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
    { type: "module" },
  );
  const call = (name, request) => new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.failure) reject(data.failure);
      else resolve(data.result);
    };
    worker.onerror = event => reject(event.message ? { message: event.message } : { cause: "refused" });
    worker.postMessage({ name, request }, [port2]);
  });
  try {
    await call("start", { addresses, source: decoded(source) });
  } catch (failure) {
    worker.terminate();
    throw failure;
  }
  return call;
}
