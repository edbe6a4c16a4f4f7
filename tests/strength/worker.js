// Runs the Python that it is sent, with code.zip on the path, and answers with the result.
import { loadPyodide } from "./pyodide.mjs";

onmessage = async ({ data }) => {
  try {
    const python = await loadPyodide();
    python.unpackArchive(await (await fetch("code.zip")).arrayBuffer(), "zip");
    postMessage(python.runPython(data));
  } catch (error) {
    reportError(error);
  }
};
