// What the form of one part says about its answer.

/** The checker speaks of the whole matrix, where the student sees boxes. */
const messageOf = (verdict, typed) => hasGaps(typed) ? words.gaps : verdict.message;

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
