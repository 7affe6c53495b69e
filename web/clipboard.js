// Copies a text that is still on its way from Python.

/** Says whether it worked. @param {Promise<string>} text */
export async function copyText(text) {
  try {
    // Safari allows this only during the tap, so it gets the promise and not the text.
    const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return copyBySelecting(await text);
  }
}

/** The only way over plain HTTP. @param {string} content */
function copyBySelecting(content) {
  const area = Object.assign(document.createElement("textarea"), { value: content, readOnly: true });
  area.style.position = "fixed";
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  return copied;
}
