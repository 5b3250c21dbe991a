// Runs a Python file in Pyodide, whose bytecode is that of no other Python, with a folder at /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// Columns in tracebacks would be a tenth of the download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(readFileSync(script, "utf8"));
