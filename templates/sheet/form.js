// The HTML sheet as a form: it keeps what is typed, and saves the answer file.

const { name, blank, words } = JSON.parse($("#form").textContent);
const KEY = `sheet-${name}`, parts = $$("[data-step]"), ownerBoxes = $$(".owner input");
// `saved` is the text of the file that was saved last.
const blankSheet = () => ({ typed: {}, owner: {}, saved: "" });
const state = openState(browserStore, blankSheet, draw);

function fileOf({ typed, owner }) {
  const answers = [];
  for (const part of parts) {
    (answers[part.dataset.exercise] ??= {})[part.dataset.step] = asAnswer($(".field", part), typed[part.id] ?? []);
  }
  return filledIn(blank, answers, Object.fromEntries(ownerBoxes.map(box => [box.name, owner[box.name]?.trim()])));
}

function draw() {
  const work = state.get(KEY), all = parts.map(part => work.typed[part.id] ?? []);
  parts.forEach((part, index) => {
    const line = $(".how", part), unfinished = hasGaps(all[index]) && !part.contains(document.activeElement);
    restore($(".field", part), all[index]);
    setText(line, unfinished ? words.gaps : line.dataset.form);
    line.classList.toggle("has-gaps", unfinished);
  });
  for (const box of ownerBoxes) if (box.value !== (work.owner[box.name] ?? "")) box.value = work.owner[box.name] ?? "";
  const answered = all.filter(typed => !isBlank(typed) && !hasGaps(typed)).length;
  setText($("#answered"), [
    fill(words.answered, { answered, count: parts.length }),
    all.some(hasGaps) && words.has_gaps,
    ownerBoxes.length && isBlank(ownerBoxes.map(box => box.value)) && words.nameless,
  ].filter(Boolean).join(" "));
  setText($("#saved"), !work.saved ? "" : work.saved === fileOf(work) ? words.saved : words.changed);
  setText($("#not-kept"), state.unsaved ? words.not_kept : "");
}

watchFields(
  field => {
    const { id } = field.closest("[data-step]"), typed = typedIn(field);
    state.change(KEY, work => work.typed[id] = typed);
  },
  field => {
    const next = parts[parts.indexOf(field.closest("[data-step]")) + 1];
    (next ? boxes(next)[0] : $("#save")).focus();
  },
);
for (const box of ownerBoxes) box.oninput = ({ target: { value } }) => state.change(KEY, work => work.owner[box.name] = value);
addEventListener("focusin", draw);
$("#save").onclick = () => {
  const text = fileOf(state.get(KEY));
  saveFile("answer.yaml", text);
  state.change(KEY, work => work.saved = text);
};
$("#clear").onclick = () => confirm(words.confirm_clear) && state.change(KEY, work => Object.assign(work, blankSheet()));
new ResizeObserver(() => letScrollByKeyboard(document)).observe(document.body);
document.body.classList.add("is-form");
draw();
