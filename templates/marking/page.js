// Shows a paper, and turns keys into entries. Events change the state, and draw() shows it.

const PAUSE_MS = 350;
const checker = openChecker(sentence => $("#checker").textContent = sentence, sentence => {
  $("#failure span").textContent = sentence;
  $("#failure").hidden = false;
  $("#checker").textContent = "";
});

// The open paper: {key, owner, problems}, with each problem as parts.js shows it.
let view, pause, listing;

const allRows = () => view.problems.flatMap(shown => shown.rows);
const shownWith = row => view.problems.find(shown => shown.rows.includes(row));
const entriesIn = shown => entriesOf(state.get(view.key), shown.problem);
const entryAt = row => entriesIn(shownWith(row))[row.dataset.step] ?? {};
const focusOn = row => ($("textarea, :checked", row) ?? $("input", row)).focus();

function draw() {
  const desk = state.get(DESK), paper = view && state.get(view.key);
  setText($("#warning"), state.unsaved ? words.no_storage : "");
  setText($("#kept"), desk.edits && desk.saved === desk.edits ? words.saved : words.not_saved);
  if ($("#marker").value !== desk.marker) $("#marker").value = desk.marker;
  $("#scope").value = desk.scope;
  // Reading every paper at each key would slow typing down.
  clearTimeout(listing);
  listing = setTimeout(drawList, PAUSE_MS);
  // Another tab may have removed the paper, or changed its version.
  if (view && paper.owner !== view.owner) view = undefined;
  $("#paper").hidden = !view;
  if (!view) return;
  const scores = view.problems.map(shown => drawProblem(shown, entriesOf(paper, shown.problem)));
  setText($("#paper h2"), labelOf(paper));
  setText($("#total"), fill(words.score, { score: sum(scores.map(one => one.score)), marks: sum(scores.map(one => one.marks)) }));
  $("#problems").ariaBusy = $("#failure").hidden && view.problems.some(shown => !isChecked(shown, entriesOf(paper, shown.problem)));
  clearTimeout(pause);
  pause = setTimeout(checkChanged, PAUSE_MS);
}

function checkChanged() {
  if (view && $("#failure").hidden) view.problems.forEach(check);
}

/** A problem that is as in the key so far needs no checker. */
async function check(shown) {
  const { key } = view, entries = entriesIn(shown), answers = answersIn(entries);
  if (same(answers, shown.asked)) return;
  shown.asked = answers;
  const isPlain = Object.values(entries).every(entry => !entry.how || entry.how === "key");
  const reply = isPlain ? undefined : await checker.ask("follow", () => ({ exercise: shown.problem.exercise, answer: answers }));
  if (shown.asked !== answers) return;
  shown.result = { verdicts: {}, onward: {}, ...reply, answers };
  noteUnread(key, shown);
  draw();
  const row = shown.rows.find(row => row === view?.confirmed);
  if (row) setText($("#announcer"), fill(words.part_verdict, { letter: row.dataset.letter, verdict: $(".verdict", row).textContent }));
}

/** The verdict may come when the marker has gone on, so it is stored, and the paper stays unfinished. */
function noteUnread(key, { problem, rows, result: { verdicts, answers } }) {
  for (const { dataset: part } of rows.filter(row => verdicts[row.dataset.step]?.status === "unreadable")) {
    const entryIn = paper => paper.student && entriesOf(paper, problem)[part.step] || {};
    state.change(key, paper => entryIn(paper).unread = answers[part.step]);
    const paper = state.get(key), hasGoneOn = view?.key !== key || !$("#problems:focus-within");
    if (hasGoneOn && paper.student && !isEntered(entryIn(paper), part)) {
      say(fill(words.left_unread, { student: labelOf(paper), id: problem.id, letter: part.letter }));
    }
  }
}

function openPaper(key) {
  const { owner } = state.get(key);
  view = { key, owner, problems: inScope(sheetOf.get(owner)).map(problemView) };
  renaming = undefined;
  $("#problems").replaceChildren(...view.problems.map(shown => shown.element));
  askForPaper();
  draw();
  checkChanged();
  const first = allRows().find(row => !isEntered(entryAt(row), row.dataset));
  // The keys that were meant for a new paper must not change a finished one.
  if (first) focusOn(first);
  else $("#paper h2").focus();
}

function changeEntry(row, edit) {
  changeEntries(view.key, shownWith(row).problem, entries => edit(entries[row.dataset.step] ??= {}));
}

/** What the marker says by passing a part: the value on the screen is the one on the paper. */
function passed(row, how) {
  const { problem, result } = shownWith(row), { step, marks } = row.dataset;
  if (!problem.key[step]) return { marks: how === "key" ? marks : how === "blank" ? "0" : undefined };
  return { how, answer: { key: problem.key[step].text, follows: result?.onward[step]?.text, blank: "" }[how] };
}

function pass(row, how) {
  const entered = passed(row, how);
  if ((entered.answer ?? entered.marks) === undefined) return $(".verdict", row).replaceChildren(words.nothing_follows);
  changeEntry(row, entry => Object.assign(entry, { marks: "" }, entered));
  goOn(row);
}

function undo(row) {
  type(row, "");
  changeEntry(row, entry => entry.marks = "");
}

function passRest(row) {
  const { rows, problem } = shownWith(row);
  const open = rows.slice(rows.indexOf(row)).filter(one => !("answer" in entryAt(one) || entryAt(one).marks));
  const entered = open.map(one => [one.dataset.step, passed(one, "key")]);
  changeEntries(view.key, problem, entries => entered.forEach(([step, one]) => entries[step] = { ...entries[step], ...one }));
  goOn(rows.at(-1));
}

function type(row, answer) {
  changeEntry(row, entry => {
    delete entry.answer;
    delete entry.how;
    if (answer) Object.assign(entry, { how: "typed", answer });
  });
}

/** A component that was passed has lost its sign and length, so it is asked for once when a later part differs. */
function recallComponents(row) {
  const behind = entryAt(row).how === "typed" ? row.dataset.components.split(" ") : [];
  const lost = shownWith(row).rows.filter(one => {
    const { how, recalled, marks } = entryAt(one);
    return behind.includes(one.dataset.step) && ["key", "follows"].includes(how) && !recalled && !marks;
  });
  for (const one of lost) {
    type(one, "");
    changeEntry(one, entry => entry.recalled = true);
  }
  return lost[0];
}

/** Goes to the next part that is open, then to any that was skipped, and then to the next paper. */
function goOn(row) {
  if (Number.isNaN(marksGiven(entryAt(row), row.dataset))) return $(".given", row).select();
  view.confirmed = row;
  const rows = allRows(), isOpen = one => !isEntered(entryAt(one), one.dataset);
  const next = recallComponents(row) ?? rows.slice(rows.indexOf(row) + 1).find(isOpen) ?? rows.find(isOpen);
  checkChanged();
  if (next) focusOn(next);
  else askForPaper(fill(words.finished, { student: labelOf(state.get(view.key)) }));
}

function copyValue(row) {
  const { problem, result } = shownWith(row), { step } = row.dataset;
  if ($("textarea", row)) type(row, (result?.onward[step] ?? problem.key[step]).text);
}

/** No answer begins with one of these, so they are keys while the part's first box is empty. */
const shortcuts = {
  Enter: row => isEntered(entryAt(row), row.dataset) ? goOn(row) : pass(row, "key"),
  " ": passRest,
  "=": row => pass(row, "follows"),
  "/": row => pass(row, "blank"),
  Delete: undo,
  Backspace: row => type(row, ""),
};

function actionFor({ key, target }, row) {
  const rows = allRows(), step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step) return () => focusOn(rows[rows.indexOf(row) + step] ?? row);
  if (key === "Escape") return () => askForPaper();
  if (target.type === "radio") {
    const option = $$("[type=radio]", row)[key - 1];
    if (option) return () => (type(row, option.value), goOn(row));
    return key === "Enter" && $(":checked", row) ? goOn : shortcuts[key];
  }
  if (target.value || target !== $("textarea, input", row)) return key === "Enter" && goOn;
  return key === "ArrowRight" ? copyValue : shortcuts[key];
}

$("#problems").addEventListener("keydown", event => {
  const row = event.target.closest(".part-row");
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
  const action = row && isPlain && actionFor(event, row);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not pass a whole paper.
  if (!event.repeat || event.key.startsWith("Arrow")) action(row);
});
$("#problems").addEventListener("input", ({ target }) => {
  const name = target.matches(".given") ? "marks" : target.matches(".note") ? "note" : "", { value } = target;
  if (name) changeEntry(target.closest(".part-row"), entry => entry[name] = value);
});
// A button must not take the focus, since the rows would shift under the pointer.
$("#problems").addEventListener("mousedown", event => event.target.dataset.how && event.preventDefault());
$("#problems").addEventListener("click", ({ target }) => {
  const row = target.closest(".part-row");
  if (target.dataset.how) pass(row, target.dataset.how);
  else if (row && !target.closest("a, label, input, textarea") && getSelection().isCollapsed) focusOn(row);
});
$("#paper h2").onkeydown = event => {
  const action = { ArrowDown: () => focusOn(allRows()[0]), Escape: () => askForPaper() }[event.key];
  if (action) event.preventDefault();
  action?.();
};
watchFields(field => type(field.closest(".part-row"), typedIn(field)[0]), field => goOn(field.closest(".part-row")));

$("#pick").onsubmit = event => {
  event.preventDefault();
  pick();
};
$("#pick").onkeydown = ({ key }) => {
  if (key !== "Escape") return;
  renaming = undefined;
  askForPaper();
};
$("#scope").append(...sheets[0].problems.map(({ id }) => make("option", { value: id, textContent: fill(words.problem, { id }) })));
$("#scope").onchange = ({ target: { value } }) => {
  view = undefined;
  state.change(DESK, desk => desk.scope = value);
};
$("#marker").oninput = ({ target: { value } }) => state.change(DESK, desk => desk.marker = value);
$("#save").onclick = saveMarks;
$("#load").onclick = () => $("#file").click();
$("#file").onchange = async ({ target }) => {
  const [file] = target.files, text = await file.text();
  // Otherwise the same file could not be chosen twice.
  target.value = "";
  view = renaming = undefined;
  askForPaper(openMarks(file.name, text));
  draw();
};
$("#rename").onclick = () => askForPaper("", state.get(renaming = view.key));
$("#remove").onclick = () => {
  if (!confirm(fill(words.confirm_remove, { student: labelOf(state.get(view.key)) }))) return;
  removePaper(view.key);
  renaming = undefined;
  askForPaper();
};
$("#retry").onclick = () => {
  $("#failure").hidden = true;
  checker.restart();
  if (view) openPaper(view.key);
};
addEventListener("beforeunload", event => state.unsaved && event.preventDefault());
draw();
