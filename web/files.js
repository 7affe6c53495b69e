// Files out of the page and into it.

/** @import { Action } from "./protocol.js" */
/** @typedef {{ name: string, type: string, text: string, share?: boolean, shared?: Action }} OutgoingFile */

export function canShare() {
  return Boolean(navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] }));
}

/** Says whether the user has it now. @param {OutgoingFile} outgoing */
export async function offerFile({ name, type, text, share }) {
  const file = new File([text], name, { type });
  if (share) {
    // Chrome shares only a few types, and JSON is not among them.
    for (const candidate of [file, new File([text], `${name}.txt`, { type: "text/plain" })]) {
      try {
        await navigator.share({ files: [candidate] });
        return true;
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") return false;
      }
    }
  }
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

/** A file as a form's answer. One over the limit is not read: Python says why. @param {File} file */
export function asAnswer(file, limit = 10_000_000) {
  if (file.size > limit) return Promise.resolve({ name: file.name });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve({
        name: file.name,
        base64: reader.error ? "?" : String(reader.result).split("base64,")[1] ?? "",
      });
    reader.readAsDataURL(file);
  });
}

/** @param {(file: File) => void} listener */
export function onDrop(listener) {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    listener(file);
  });
}
