// A classic script, because browsers refuse to load modules from a file.
if (location.protocol === "file:") {
  document.getElementById("open-as-file")?.removeAttribute("hidden");
  document.documentElement.dataset.engine = "failed";
}
