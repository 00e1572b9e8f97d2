// Shows a problem, and passes what is typed to the checker. Events change the state, and draw() shows it.

const PAUSE_MS = 400;
const data = JSON.parse($("#data").textContent), { words, slots } = data;
const PLACE = `place-${data.name}`;
const variants = new Map(slots.flat().map(variant => [variant.name, variant]));
const api = data.scorm && findApi(), course = api && openCourse(api, data, draw), scored = Boolean(course);
const blank = key => key === PLACE ? { slot: 0, sets: slots.map(() => 0) } : blankWork(variants.get(key));
// A package never keeps work in the browser alone, where it would be shown to whoever comes next.
const forgetful = { read: () => null, write: () => false };
const state = openState(course?.read ? course : data.scorm ? forgetful : browserStore, blank, draw);
// Each tab has its own place. The stored one is only where the next visit begins.
const place = state.get(PLACE);
const checker = openChecker(sentence => $("#checker").textContent = sentence, showFailure);

// The problem on show: {variant, exercise, plot, forms, result, passing}. `result` is the checker's last reply, and
// `passing` holds the verdicts that are not worth keeping, such as "waiting", by part.
let view, pause;

const variantIn = slot => slots[slot][place.sets[slot]];
const workOn = variant => state.get(variant.name);

async function unpacked(variant) {
  const { html, ...rest } = await inflated(variant.body);
  const element = make("div", { id: "problem", innerHTML: html });
  return { ...rest, variant, element, forms: $$("form.ask", element), passing: new Map() };
}

const answersOf = ({ forms }, typed) =>
  Object.fromEntries(forms.map((form, part) => [form.id, asAnswer($(".field", form), typed[part])]));

function showFailure(sentence) {
  $("#failure span").textContent = sentence;
  $("#failure").hidden = false;
  $("#checker").textContent = "";
}

function draw() {
  const warning = course?.ended ? "reopen"
    : course ? course.warning
    : data.scorm ? "no_course"
    : state.unsaved ? "not_saved" : "";
  setText($("#warning"), words.warnings[warning] ?? "");
  $("#warning").dataset.name = warning;
  document.body.classList.toggle("ended", warning === "reopen");
  if (!view || warning === "reopen") return;
  const work = workOn(view.variant);
  drawParts(work);
  drawPlot(work);
  drawProgress();
  clearTimeout(pause);
  const isUnread = !same(work.typed, view.result?.typed ?? blankWork(view.variant).typed);
  if (isUnread && !view.isReading && $("#failure").hidden) pause = setTimeout(reread, view.result ? PAUSE_MS : 0);
}

/** One request at a time, or all that is typed while Python loads would queue up. */
async function reread() {
  const shown = view;
  shown.isReading = true;
  await check([]);
  shown.isReading = false;
  draw();
}

function drawParts(work) {
  const { forms, result, passing, element } = view;
  forms.forEach((form, part) => {
    const typed = work.typed[part], verdict = same(typed, result?.typed[part]) ? result.verdicts[form.id] : undefined;
    restore($(".field", form), typed);
    if (passing.has(part) && !same(passing.get(part).typed, typed)) passing.delete(part);
    const shown = passing.get(part) ?? (work.checked[part] ? verdict : undefined);
    showVerdict(form, typed, shown, work.firstTry[part] === LOST ? words.lost : "");
    showReading(form, typed, verdict);
  });
  const right = forms.filter(form => form.dataset.status === "correct").length, solved = right > 0 && right === forms.length;
  const count = forms.every(form => form.dataset.status) && fill(words.all_checked, { right, count: forms.length });
  setText($("#outcome"), scored && work.opened ? words.closed : solved ? words.solved : view.counted && count || "");
  element.classList.toggle("solved", solved);
}

/** Checks these parts, and brings the verdicts of those checked before up to date. */
async function check(parts) {
  const shown = view, { variant, exercise, forms, passing } = shown;
  let { typed } = workOn(variant);
  const pass = (part, status, message) => passing.set(part, { status, message, typed: typed[part] });
  for (const part of parts) pass(part, "waiting");
  if (parts.length) draw();
  const verdicts = await checker.ask("check", () => {
    ({ typed } = workOn(variant));
    const grids = forms.flatMap((form, part) => $(".grid", form) ? [[form.id, typed[part]]] : []);
    return { exercise, answer: answersOf(shown, typed), boxes: Object.fromEntries(grids) };
  });
  // A part that has been edited in the meantime is no longer waiting.
  const asked = parts.filter(part => passing.get(part)?.status === "waiting" && passing.delete(part));
  for (const part of asked) {
    if (!verdicts) pass(part, "failed", $("#failure span").textContent);
    else if (verdicts[forms[part].id].status === "missing") pass(part, "missing");
  }
  if (!verdicts) return draw();
  const result = shown.result = { typed, verdicts };
  shown.counted = asked.length ? asked.length > 1 : shown.counted;
  $("#failure").hidden = true;
  state.change(variant.name, work => record(work, variant, asked, result, scored));
  if (!asked.length) return;
  if (course) course.send();
  if (shown === view) announce(asked.map(part => forms[part]));
}

/** Brings the verdict onto the screen, or of several the first that needs work, and reads them out. */
function announce(forms) {
  const first = forms.find(form => form.dataset.status !== "correct");
  const line = first || forms.length === 1 ? $(".verdict", first ?? forms[0]) : $("#outcome");
  if (first && forms.length > 1) first.scrollIntoView({ block: "nearest" });
  line.scrollIntoView({ block: "nearest" });
  const said = forms.map(form => fill(words.part_verdict, { letter: form.dataset.letter, verdict: $(".verdict", form).textContent }));
  // A new node is read out even if its words are the same as the last time.
  $("#announcer").replaceChildren([...said, $("#outcome").textContent].join(" "));
}

function confirmed(question, action) {
  const dialog = $("dialog");
  $("#warned").textContent = question;
  $("dialog [value=yes]").textContent = action;
  dialog.returnValue = "";
  // The dialog may open under the pointer, where the second half of a double click would answer it.
  dialog.onclick = event => void (event.detail > 1 && event.preventDefault());
  dialog.showModal();
  return new Promise(resolve => dialog.onclose = () => resolve(dialog.returnValue === "yes"));
}

/** While marks are at stake, the solution shows only once the course knows that it was opened. */
async function showSolution() {
  const { variant, element } = view, { opened, score } = workOn(variant), atStake = scored && score < worth(variant);
  const warning = fill(words.confirm_solution, { score, marks: worth(variant) });
  if (atStake && !opened && !await confirmed(warning, words.show_solution)) return;
  state.change(variant.name, work => work.opened = true);
  const withheld = atStake && !await course.send();
  setText($("#withheld", element), withheld ? words.withheld : "");
  if (withheld) return;
  $("#solution", element).hidden = false;
  $("#solution h3", element).focus();
  $("#solution", element).scrollIntoView();
}

/** The givens stay in view if they fit. */
function fitToScreen() {
  $(".givens")?.classList.toggle("fits", $(".givens").offsetHeight < 0.95 * innerHeight);
  letScrollByKeyboard($("#problem"));
}

async function show(slot, set = place.sets[slot], focus = true) {
  place.slot = slot;
  place.sets[slot] = set;
  const next = await unpacked(variantIn(slot));
  if (next.variant !== variantIn(place.slot)) return;
  view = next;
  $("#problem").replaceWith(view.element);
  watchPlot();
  $("h2").textContent = fill(words.problem, { number: slot + 1 });
  $("#variant").hidden = $("#new-numbers").hidden = scored || slots[slot].length === 1;
  $("#next").hidden = slots.length === 1;
  state.change(PLACE, stored => Object.assign(stored, structuredClone(place)));
  fitToScreen();
  $("nav").scrollLeft = $("nav").children[slot].offsetLeft - innerWidth / 3;
  if (focus) $("h2").focus();
}

async function download() {
  const all = await Promise.all(slots.map((_, slot) => unpacked(variantIn(slot))));
  const answers = all.map(one => answersOf(one, workOn(one.variant).typed));
  const file = data.fileHead + all.map(one => one.blank).join("\n");
  saveFile("answer.yaml", filledIn(file, answers, { student: course?.student }));
}

const actions = {
  "check-all": () => check([...view.forms.keys()]),
  "show-solution": showSolution,
  "open-all": () => $$("#solution details").forEach(step => step.open = true),
  "new-numbers": () => show(place.slot, (place.sets[place.slot] + 1) % slots[place.slot].length),
  next: () => show((place.slot + 1) % slots.length),
  download,
  async clear() {
    const { variant } = view;
    if (!await confirmed(words.confirm_clear, words.clear_problem)) return;
    state.change(variant.name, work => Object.assign(work, blankWork(variant), { mistakes: work.mistakes }));
    show(place.slot);
  },
  retry() {
    $("#failure").hidden = true;
    checker.restart();
    check([...view.passing.keys()]);
  },
};

slots.forEach((_, slot) => {
  const button = make("button", { type: "button", onclick: () => show(slot) });
  button.append(make("span", { textContent: fill(words.problem, { number: slot + 1 }) }), " ", make("small"));
  $("nav").append(button);
});
document.body.classList.toggle("in-course", scored);
$("#kept").textContent = scored ? words.kept_in_course : data.scorm ? "" : words.kept_here;
$("#clear").hidden = scored;
$("#variant").onchange = ({ target }) => show(place.slot, Number(target.value), false);
watchFields(
  field => {
    const part = view.forms.indexOf(field.closest("form")), typed = typedIn(field);
    state.change(view.variant.name, work => retype(work, part, typed, scored));
  },
  field => field.closest("form").requestSubmit(),
);
$("main").addEventListener("submit", event => {
  event.preventDefault();
  check([view.forms.indexOf(event.target)]);
});
addEventListener("click", ({ target }) => target.matches("button") && actions[target.id]?.());
new ResizeObserver(() => requestAnimationFrame(fitToScreen)).observe($("main"));
addEventListener("resize", fitToScreen);
if (course?.ended) draw();
else show(place.slot, undefined, false);
