// Back closes a sheet, as in a native app: an open sheet has an entry of its own in the history.

/** The address of the sheet's entry, while that is the current one. It outlives the sheet, to be used again. */
let sheetEntry = history.state?.sheet ? location.href : "";

export function noteSheetOpened() {
  if (!sheetEntry) history.pushState({ sheet: true }, "");
  sheetEntry = location.href;
}

/** @param {string} address @param {{ replace?: boolean }} [options] */
export function moveTo(address, { replace } = {}) {
  if (replace || sheetEntry) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  sheetEntry = "";
}

/** @param {() => boolean} closeSheet Says whether there was a sheet to close. */
export function onBack(closeSheet) {
  addEventListener("popstate", ({ state }) => {
    const leftSheetEntry = sheetEntry === location.href && !state?.sheet;
    sheetEntry = state?.sheet ? location.href : "";
    // The entry of a sheet that was closed long ago must not cost a press of its own.
    if (!closeSheet() && leftSheetEntry) history.back();
  });
}
