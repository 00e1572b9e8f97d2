// How one problem of the open paper is shown. `shown` is {problem, element, rows, result}, and `result` is the
// checker's last reply, with the answers that it is about.

const PASSED = { key: "correct", blank: "missing" };

const answersIn = entries =>
  Object.fromEntries(Object.entries(entries).filter(([, entry]) => "answer" in entry).map(([step, entry]) => [step, entry.answer]));
const isChecked = (shown, entries) => same(shown.result?.answers, answersIn(entries));

/** A value as the checker writes it, set as a list or a matrix. */
function valueElement(text) {
  const tidy = text.replace(/\*?sqrt\((\d+)\)/g, "√$1").replaceAll("sqrt", "√").replaceAll("*", "·").replaceAll("-", "−");
  if (!tidy.startsWith("[[")) return make("span", { textContent: tidy.replace(/^\[(.*)\]$/, "($1)") });
  const rows = tidy.slice(2, -2).split("], [").map(row => row.split(", "));
  const matrix = make("span", { className: "matrix", style: `grid-template-columns: repeat(${rows[0].length}, auto)` });
  matrix.append(...rows.flat().map(textContent => make("span", { textContent })));
  return matrix;
}

function showValues(element, { ratio, text, decimals }) {
  // A key that is in decimals itself needs no second set of them.
  const forms = [ratio, decimals && text.includes(".") ? "" : text, decimals];
  element.replaceChildren(...[...new Set(forms.filter(Boolean))].map(valueElement));
}

/** Until the checker replies, it is known what becomes of the key's own value and of a blank. */
function verdictOn(entry, part, { result }, isCurrent) {
  const given = marksGiven(entry, part), checked = isCurrent && "answer" in entry ? result.verdicts[part.step] : undefined;
  if (Number.isNaN(given)) return { status: "unreadable", message: fill(words.bad_marks, part) };
  if (given !== undefined) return { status: "by-hand", earned: given, message: checked && words.statuses[checked.status] };
  if (entry.recalled && !("answer" in entry)) return { status: "recalled", message: words.why_recalled };
  if (isUnread(entry)) return { status: "unreadable", message: `${checked?.message ?? ""} ${words.why_unread}` };
  if (checked || !("answer" in entry)) return checked;
  return { status: PASSED[entry.how] ?? "unchecked", earned: { key: Number(part.marks), blank: 0 }[entry.how] };
}

function drawPart(row, entry, verdict, onward) {
  const field = $(".field", row), [given, note] = $$(".by-hand input", row);
  if (field) {
    restore(field, entry.how === "typed" ? [entry.answer] : []);
    $("textarea", field)?.setAttribute("placeholder", words.passed[entry.how] ?? "");
    $(".onward", row).hidden = !onward;
  }
  if (onward) {
    setText($(".onward p", row), onward.earns ? words.from_theirs : words.earns_nothing);
    showValues($(".onward .values", row), onward);
  }
  for (const [box, text] of [[given, entry.marks ?? ""], [note, entry.note ?? ""]]) if (box.value !== text) box.value = text;
  given.ariaInvalid = Number.isNaN(marksGiven(entry, row.dataset));
  row.classList.toggle("has-own", Boolean(entry.marks || entry.note));
  row.dataset.status = verdict?.status ?? "";
  const score = verdict?.earned === undefined ? "" : fill(words.score, { score: sum([verdict.earned]), marks: row.dataset.marks });
  const label = verdict ? [make("b", { textContent: `${words.statuses[verdict.status]} ${score}` })] : [];
  $(".verdict", row).replaceChildren(...label, verdict?.message ? ` ${verdict.message}` : "");
}

/** Returns the marks of the parts that have them. */
function drawProblem(shown, entries) {
  const isCurrent = isChecked(shown, entries);
  const earned = shown.rows.map(row => {
    const entry = entries[row.dataset.step] ?? {}, verdict = verdictOn(entry, row.dataset, shown, isCurrent);
    drawPart(row, entry, verdict, shown.result?.onward[row.dataset.step]);
    return verdict?.earned ?? 0;
  });
  const score = { score: sum(earned), marks: sum(shown.rows.map(row => Number(row.dataset.marks))) };
  setText($(".score", shown.element), fill(words.score, score));
  return score;
}

function problemView(problem) {
  const element = make("div", { innerHTML: layouts[problem.layout] }).firstElementChild, rows = $$(".part-row", element);
  for (const row of rows) if ($(".field", row)) showValues($(".values", row), problem.key[row.dataset.step]);
  return { problem, element, rows };
}
