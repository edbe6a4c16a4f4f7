// node pack.mjs PYODIDE_FOLDER: runs pack.py in Pyodide, with this folder as /work.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", import.meta.dirname);
try {
  pyodide.runPython("exec(open('/work/pack.py', encoding='utf-8').read())");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
