// What the form of one part says about its answer.

/** The checker speaks of the whole matrix and of steps by name. The student sees boxes and lettered parts. */
function messageOf(verdict, typed) {
  if (hasGaps(typed)) return words.gaps;
  const letters = verdict.sources?.map(step => $(`.ask[id="${step}"]`)?.dataset.letter) ?? [];
  if (!letters.length || verdict.isAtStake) return verdict.message;
  const parts = new Intl.ListFormat(document.documentElement.lang).format(letters.map(letter => `(${letter})`));
  return fill(verdict.status === "follows" ? words.follows_from : words.left_nothing, { parts, count: letters.length });
}

/** Says how an entry is understood, and nothing of whether it is right. */
function showReading(form, typed, verdict) {
  const line = $(".reading", form);
  const understood = verdict?.reading && verdict.status !== "unreadable" && !$(".options", form);
  const unreadable = verdict?.status === "unreadable" && !hasGaps(typed);
  setText(line, understood ? fill(words.reading, { value: verdict.reading.replaceAll("-", "−") })
    : unreadable && !form.dataset.status ? verdict.message
    : line.dataset.form);
  $$(".grid textarea", form).forEach((box, index) => box.ariaInvalid = unreadable && verdict.box === index);
}

/** Without a verdict, it clears the last one. */
function showVerdict(form, typed, verdict, note) {
  const label = verdict ? [make("b", { textContent: words.statuses[verdict.status] })] : [];
  const more = [verdict && messageOf(verdict, typed), note].filter(Boolean).join(" ");
  $(".verdict", form).replaceChildren(...label, ...more ? [` ${more}`] : []);
  form.dataset.status = verdict?.status ?? "";
  form.dataset.mistake = verdict?.mistake ?? "";
}
