// A classic script, because it must run where modules do not: from file://, and when one fails to load.
{
  /** @param {string} name */
  const show = (name) => document.querySelector(`[data-notice="${name}"]`)?.removeAttribute("hidden");

  if (location.protocol === "file:") {
    show("file");
  } else {
    // The main module marks the page as soon as it runs, which is before the load event.
    addEventListener("load", () => "booted" in document.documentElement.dataset || show("load"));
  }
  // A browser never asks again for a module that failed, so only a reload can retry everything.
  document.querySelector('[data-action="retry"]')?.addEventListener("click", () => location.reload());
}
