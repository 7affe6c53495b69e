// The one way in to lit-html. The build points these names at the site's own copy.
export { html, noChange, nothing, render, svg } from "lit-html";
export { ifDefined } from "lit-html/directives/if-defined.js";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
export { until } from "lit-html/directives/until.js";
