// Starts Python, then hands each message to tables.py.

const LIBRARY = "/library";
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const fetchFile = fetch;
const fail = (error) => postMessage({ failed: String(error?.message ?? error) });

/** The file as a stream. It reports progress, and fails if a filter has swapped or shortened the file. */
async function download({ url, size }, heard) {
  const response = await fetchFile(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let left = size;
  const counter = new TransformStream({
    transform(chunk, stream) {
      left -= chunk.length;
      heard(1 - left / size);
      stream.enqueue(chunk);
    },
    flush() {
      if (left) throw new Error("a file arrived blank or cut short");
    },
  });
  const passed = new TransformStream();
  response.body.pipeThrough(counter).pipeTo(passed.writable).catch(fail);
  return passed.readable;
}

/** packer/pack.py describes the archive. Plain files import faster than a zip does. */
function unpack(files, archive) {
  let at = archive.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const path = `${LIBRARY}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.createDataFile(path, null, archive.subarray(at, (at += size)), true, false, true);
  }
}

async function start({ site, pyodide, wasm, python }) {
  const done = { wasm: 0, python: 0 };
  let told = 0;
  const heard = (part) => (share) => {
    done[part] = share;
    const loaded = Math.floor(65 * done.wasm + 25 * done.python);
    if (loaded !== told) postMessage({ loaded: (told = loaded) });
  };
  const headers = { "Content-Type": "application/wasm" };
  const binary = download(wasm, heard("wasm")).then((body) => new Response(body, { headers }));
  const archive = download(python, heard("python"))
    .then((body) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())
    .then((buffer) => new Uint8Array(buffer));
  // Pyodide would ask for its binary only after its scripts had loaded, and would hide a failure.
  self.fetch = (url) => (String(url).endsWith(".wasm") ? binary : fetchFile(url));
  const [{ loadPyodide }, module] = await Promise.all([import(`${pyodide}loader.js`), import(`${pyodide}module.js`)]);
  const started = await loadPyodide({
    indexURL: pyodide,
    createPyodideModule: module.default,
    stdLibURL: EMPTY_ZIP,
    lockFileContents: NO_PACKAGES,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (files) => unpack(files, await archive),
  });
  // Importing makes no garbage, so the collector rests until it is done, and then never looks at it.
  const collector = started.pyimport("gc");
  collector.disable();
  const tables = started.pyimport("tables").Tables(site);
  collector.freeze();
  collector.enable();
  const { store } = tables;
  // Progress can be long, so it goes in and out as it is, not wrapped in more JSON.
  onmessage = ({ data: { stored, ...request } }) => {
    try {
      store.text = stored ?? undefined;
      postMessage({ reply: { ...JSON.parse(tables.answer(JSON.stringify(request))), stored: store.text ?? null } });
    } catch (error) {
      postMessage({ fault: error.message.trim().split("\n").at(-1) });
    }
  };
  postMessage({ loaded: 100 });
}

onunhandledrejection = (event) => {
  event.preventDefault(); // the page reports it
  fail(event.reason);
};
onmessage = ({ data }) => start(data);
