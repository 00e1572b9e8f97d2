// Shows how far a student has come: marks, solved sets, and their own mistakes with somewhere to practice each.

/** Every set that this student can open, as {variant, slot, set, work}. */
const openSets = () => slots.flatMap((all, slot) => all.flatMap((variant, set) =>
  scored && set !== place.sets[slot] ? [] : [{ variant, slot, set, work: workOn(variant) }]));

function drawProgress() {
  const sets = openSets(), solved = sets.filter(one => isSolved(one.variant, one.work));
  const current = sets.filter(({ slot, set }) => set === place.sets[slot]);
  for (const one of current) {
    const button = $("nav").children[one.slot], { score } = one.work, marks = worth(one.variant);
    setText(button.lastChild, marks ? fill(words.score, { score, marks }) : "");
    button.style.setProperty("--done", score / (marks || 1));
    button.classList.toggle("ticked", solved.includes(one));
    button.setAttribute("aria-current", one.slot === place.slot);
  }
  const score = sum(current.map(one => one.work.score)), marks = sum(current.map(one => worth(one.variant)));
  setText($("#total"), fill(words.total, { score, marks }));
  const count = sets.filter(one => worth(one.variant)).length;
  setText($("#solved-sets"), sets.length > current.length ? fill(words.solved_sets, { solved: solved.length, count }) : "");
  $("#variant").length = slots[place.slot].length;
  for (const one of sets.filter(({ slot }) => slot === place.slot)) {
    const option = $("#variant").options[one.set], values = { number: one.set + 1, count: $("#variant").length };
    setText(option, fill(solved.includes(one) ? words.solved_variant : words.variant, values));
    option.value = one.set;
  }
  $("#variant").value = place.sets[place.slot];
  drawMistakes(sets, solved);
}

/** An unsolved set with a part in which this mistake can be made: the same step and fresh numbers, if there are any. */
function practiceFor({ step, topic, mistake, madeIn }, unsolved) {
  const places = unsolved.flatMap(one => one.variant.parts
    .filter(part => (part.topic ?? part.step) === (topic ?? step) || part.mistakes.includes(mistake))
    .map(part => ({ ...one, part })));
  const merit = ({ variant, part, work }) =>
    8 * part.mistakes.includes(mistake) + 4 * !madeIn.has(variant) + 2 * (part.step === step) + !work.opened;
  return places.sort((one, other) => merit(other) - merit(one))[0];
}

const narrowed = new Set();

/** A step's mistake may do no harm with some numbers. Finding out is slow, so it is done only for a set that is offered. */
async function narrowMistakes(variant) {
  if (narrowed.has(variant)) return;
  narrowed.add(variant);
  const { exercise } = await inflated(variant.body);
  const possible = await checker.ask("possible_mistakes", () => ({ exercise }));
  if (!possible) return void narrowed.delete(variant);
  for (const part of variant.parts) part.mistakes = possible[part.step];
  drawProgress();
}

function drawMistakes(sets, solved) {
  // A known mistake is one entry wherever it was made. Any other goes by its step, or by its choice's question.
  const made = new Map();
  for (const { variant, work } of sets) {
    for (const [step, name] of work.mistakes) {
      const { topic, question } = variant.parts.find(part => part.step === step);
      const mistake = name in data.mistakes ? name : "", key = mistake || ` ${question ?? step}`;
      if (!made.has(key)) made.set(key, { step, topic, question, mistake, steps: new Set(), madeIn: new Set() });
      made.get(key).steps.add(step);
      made.get(key).madeIn.add(variant);
    }
  }
  const unsolved = sets.filter(one => !solved.includes(one) && !(scored && one.work.opened));
  const items = [...made.values()].sort((one, other) => other.madeIn.size - one.madeIn.size).map(entry => {
    const { step, question, mistake, steps, madeIn } = entry, item = make("li"), next = practiceFor(entry, unsolved);
    const titles = new Intl.ListFormat(document.documentElement.lang).format([...steps].map(name => data.steps[name].title));
    const heading = fill(mistake ? words.mistakes.known : words.mistakes.unknown, { steps: titles, cause: data.mistakes[mistake]?.cause });
    item.append(
      make("b", question ? { innerHTML: question } : { textContent: heading }), " ",
      make("small", { textContent: fill(words.mistakes.made, { count: madeIn.size }) }),
      make("p", { textContent: question ? "" : (data.mistakes[mistake] ?? data.steps[step]).hint }),
    );
    if (!next) return item;
    if (mistake && $("#failure").hidden) narrowMistakes(next.variant);
    const button = make("button", { type: "button", textContent: fill(words.mistakes.practice, { number: next.slot + 1 }) });
    Object.assign(button.dataset, { slot: next.slot, set: next.set, step: next.part.step });
    item.append(button);
    return item;
  });
  $("#mistakes").hidden = !items.length;
  setText($("#mistakes summary"), fill(words.mistakes.heading, { count: items.length }));
  // Drawing the same list again would take the focus from its buttons.
  const list = make("ul");
  list.append(...items);
  if (!list.isEqualNode($("#mistakes ul"))) $("#mistakes ul").replaceWith(list);
}

$("#mistakes").addEventListener("click", async ({ target: { dataset: { slot, set, step } } }) => {
  if (!step) return;
  await show(Number(slot), Number(set));
  $(`.ask[id="${step}"]`)?.classList.add("to-practice");
});
