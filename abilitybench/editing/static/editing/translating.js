/** Lets a reviewer who has read a whole screen approve it at once. */

document.querySelector("[data-tick-all]")?.addEventListener("click", () => {
  for (const box of document.querySelectorAll("[data-in-bulk]")) {
    if (box instanceof HTMLInputElement && !box.checked) box.click();
  }
});

export {};
