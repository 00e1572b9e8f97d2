// The field of one part, as page/field.html.j2 draws it: a box, a grid of boxes, or a choice.
//
//   watchFields(edited, entered)    calls edited(field) at each input, and entered(field) at Enter
//   typedIn(field)                  a list of texts, one for each box; empty if all are blank
//   restore(field, typed)           puts such a list back
//   asAnswer(field, typed)          the text that the checker reads

const boxes = field => $$("textarea, input", field);
const isBlank = typed => typed.every(text => !text.trim());
const hasGaps = typed => !isBlank(typed) && typed.some(text => !text.trim());

function typedIn(field) {
  const typed = $$("textarea, input:checked", field).map(box => box.value);
  return isBlank(typed) ? [] : typed;
}

function restore(field, typed) {
  if (same(typedIn(field), typed)) return;
  boxes(field).forEach((box, index) => {
    if (box.type === "radio") box.checked = box.value === typed[0];
    else box.value = typed[index] ?? "";
  });
  fitBoxes(field);
}

function asAnswer(field, typed) {
  const columns = Number(field.dataset.columns), texts = typed.map(text => text.trim() || "?");
  if (!columns || isBlank(typed)) return texts.join("");
  // A comma that was typed after an entry, out of habit, would be doubled.
  const entries = texts.map(text => text.replace(/(\S)\s*,$/, "$1")), rows = [];
  while (entries.length) rows.push(`[${entries.splice(0, columns).join(", ")}]`);
  return `[${rows.join(", ")}]`;
}

/** A box grows until all that is typed in it shows. */
function fitBoxes(within) {
  const all = $$("textarea", within);
  for (const box of all) box.style.height = "";
  const heights = all.map(box => box.scrollHeight + box.offsetHeight - box.clientHeight);
  all.forEach((box, index) => box.style.height = box.value && `${heights[index]}px`);
}

function watchFields(edited, entered) {
  addEventListener("resize", () => fitBoxes(document));
  addEventListener("input", ({ target }) => {
    const field = target.closest(".field");
    if (!field) return;
    fitBoxes(field);
    edited(field);
  });
  // In a grid, Enter goes on to the next empty box. With Shift, or in prose, it starts a new line.
  addEventListener("keydown", event => {
    const field = event.target.closest(".field:not(.prose)");
    if (!field || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const all = boxes(field), empty = all.slice(all.indexOf(event.target) + 1).find(box => !box.value.trim());
    if (empty) empty.focus();
    else entered(field);
  });
}
