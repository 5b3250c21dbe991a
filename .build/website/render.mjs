// Renders an SVG file at a width, as a PNG file.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, width, target] = process.argv.slice(2);
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const picture = new Resvg(readFileSync(source, "utf8"), { fitTo: { mode: "width", value: Number(width) } });
writeFileSync(target, picture.render().asPng());
