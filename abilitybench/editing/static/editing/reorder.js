/** Moves items and options up and down. The order is saved with the form. */

/**
 * @param {Event} event
 * @param {string} selector Of the row that the pressed button belongs to.
 */
function requestedMove(event, selector) {
  const button = event.target instanceof Element ? event.target.closest("[data-move]") : null;
  const row = button?.closest(selector);
  const isUp = button?.getAttribute("data-move") === "-1";
  const other = isUp ? row?.previousElementSibling : row?.nextElementSibling;
  return button instanceof HTMLElement && row && other ? { button, row, other, isUp } : null;
}

export function reorderItems() {
  const list = document.querySelector("[data-reorder]");
  const field = document.getElementById(list?.getAttribute("data-reorder") ?? "");
  if (!(list instanceof HTMLElement) || !(field instanceof HTMLInputElement)) return;
  /** @param {Element} row @param {Element} other */
  const moveTo = (row, other) => {
    const isUp = row.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING;
    other.insertAdjacentElement(isUp ? "beforebegin" : "afterend", row);
    field.value = [...list.children].map((item) => item.getAttribute("data-key")).join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  /** @param {Event} event */
  const rowOf = ({ target }) => (target instanceof Element ? target.closest("[data-key]") : null);

  list.addEventListener("click", (event) => {
    const move = requestedMove(event, "[data-key]");
    if (move) moveTo(move.row, move.other);
    move?.button.focus();
  });
  /** @type {Element | null} */
  let dragged = null;
  list.addEventListener("dragstart", (event) => {
    dragged = rowOf(event);
    if (dragged) event.dataTransfer?.setDragImage(dragged, dragged.clientWidth - 20, 20);
  });
  list.addEventListener("dragover", (event) => dragged && event.preventDefault());
  list.addEventListener("drop", (event) => {
    const other = rowOf(event);
    event.preventDefault();
    if (dragged && other && other !== dragged) moveTo(dragged, other);
    dragged = null;
  });
}

/** @param {Element} row */
const controlsOf = (row) => /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("input, select")]);

/**
 * The rows' names are their places, so it is the values that change rows.
 * @param {Element} row @param {Element} other
 */
function swapValues(row, other) {
  const theirs = controlsOf(other);
  controlsOf(row).forEach((mine, index) => {
    const twin = theirs[index];
    if (mine.type === "radio") [mine.checked, twin.checked] = [twin.checked, mine.checked];
    else [mine.value, twin.value] = [twin.value, mine.value];
  });
  row.dispatchEvent(new Event("input", { bubbles: true }));
}

export function reorderOptions() {
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".option-rows tbody tr")]);
  const more = document.querySelector("[data-more]");
  if (!(more instanceof HTMLElement)) return;
  const filled = rows.map((row) => controlsOf(row).some((control) => control.type !== "radio" && control.value));
  let shown = Math.max(4, filled.lastIndexOf(true) + 1);
  const refresh = () => {
    for (const [index, row] of rows.entries()) row.hidden = index >= shown;
    more.hidden = shown >= rows.length;
  };
  more.onclick = () => {
    shown++;
    refresh();
    controlsOf(rows[shown - 1])
      .find((control) => control.type === "text")
      ?.focus();
  };
  refresh();
  rows[0]?.parentElement?.addEventListener("click", (event) => {
    const move = requestedMove(event, "tr");
    if (!move || move.other.hasAttribute("hidden")) return;
    swapValues(move.row, move.other);
    /** @type {HTMLElement | null} */ (move.other.querySelector(`[data-move="${move.isUp ? -1 : 1}"]`))?.focus();
  });
}
