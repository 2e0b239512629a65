/** Lets a reviewer who has read a whole screen approve it at once. */

const button = document.querySelector("[data-tick-all]");
button?.addEventListener("click", () => {
  for (const box of document.querySelectorAll(`[name^="${button.getAttribute("data-tick-all")}"]`)) {
    if (box instanceof HTMLInputElement && !box.checked) box.click();
  }
});

export {};
