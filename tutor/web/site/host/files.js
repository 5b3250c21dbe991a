// Files come by a chooser or a drop, and leave as downloads.

import { h } from "../dom.js";

/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", csv: "text/csv", txt: "text/plain" };

/**
 * Gives the function that opens the chooser, which must be called from a gesture.
 * @param {(files: File[]) => void} take
 */
export function receiveFiles(take) {
  // It names no suffixes: a phone would grey out those that it does not know.
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => take([...(input.files ?? [])]);
  document.body.append(input);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return () => {
    input.value = "";
    input.click();
  };
}

/**
 * @param {File} file
 * @returns {Promise<Wire.File>}
 */
export function asIntent(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const value = String(reader.result).split(",")[1] ?? "";
      resolve({ type: "File", name: file.name, data: { type: "bytes", value } });
    };
    reader.readAsDataURL(file);
  });
}

/**
 * Gives a way to share the file too, if the device has one.
 * @param {Wire.HandOver} cue
 */
export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data.value), (it) => it.charCodeAt(0));
  const file = new File([bytes], name, { type: TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (!navigator.canShare?.({ files: [file] })) return null;
  return () => navigator.share({ files: [file] });
}
