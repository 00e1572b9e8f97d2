// The worker of checker.js. Python runs here, away from the page's thread, so that typing never waits for it.
let checker;

async function start({ files, folder, source }) {
  // Where the browser lacks something that this file uses, Pyodide would wait for ever.
  if (!WebAssembly.validate(files.wasm)) throw new Error("pyodide.asm.wasm", { cause: "invalid" });
  // An LMS may serve these files under any type, so Pyodide gets them from memory under the right ones.
  const local = (role, type) => URL.createObjectURL(new Blob([files[role]], { type }));
  const [loader, module] = await Promise.all(["loader", "module"].map(role => import(local(role, "text/javascript"))));
  const byEnding = { wasm: files.wasm, zip: files.stdlib, whl: files.numpy };
  self.fetch = async address =>
    new Response(byEnding[String(address).split(".").pop()], { headers: { "Content-Type": "application/wasm" } });
  const python = await loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    lockFileContents: new TextDecoder().decode(files.lock),
    createPyodideModule: module.default,
    packages: ["numpy"],
  });
  python.unpackArchive(source, "zip");
  checker = python.pyimport("pcagen.checker.browser");
  checker.start();
}

onmessage = async ({ data: { name, request }, ports: [port] }) => {
  try {
    port.postMessage({ result: name === "start" ? await start(request) : JSON.parse(checker[name](JSON.stringify(request))) });
  } catch (error) {
    port.postMessage({ failure: { cause: error.cause, detail: String(error.message ?? error).trim().split("\n").pop() } });
  }
};
