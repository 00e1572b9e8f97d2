// The record of a student's work on one set of numbers, and the rules by which it is scored.

const UNTRIED = 0, PASSED = 1, LOST = 2;

const blankWork = ({ parts }) => ({
  score: 0,
  opened: false,
  typed: parts.map(() => []),
  checked: parts.map(() => false),
  earned: parts.map(() => 0),
  firstTry: parts.map(() => UNTRIED),
  // Each is [step, the name of a known mistake or ""].
  mistakes: [],
});
const worth = variant => sum(variant.parts.map(part => part.marks));
const isSolved = (variant, work) => work.score > 0 && work.score >= worth(variant);

/** In a course the best total stands. Elsewhere the score is that of the answers on show. */
function rescore(work, scored) {
  if (!scored) work.score = sum(work.earned);
  else if (!work.opened) work.score = Math.max(work.score, sum(work.earned));
}

function retype(work, part, typed, scored) {
  work.typed[part] = typed;
  work.checked[part] = false;
  work.earned[part] = 0;
  rescore(work, scored);
}

/** `result` has the checker's verdicts, and what was typed for them. It counts for no part that has changed since. */
function record(work, { parts }, asked, result, scored) {
  parts.forEach(({ step, oneTry }, part) => {
    const { status, mistake, earned } = result.verdicts[step];
    const isCurrent = same(work.typed[part], result.typed[part]);
    if (isCurrent && asked.includes(part) && status !== "missing") {
      work.checked[part] = true;
      if (scored && oneTry && !work.opened && work.firstTry[part] === UNTRIED && status !== "unreadable") {
        work.firstTry[part] = ["correct", "follows"].includes(status) ? PASSED : LOST;
      }
      const made = [step, mistake ?? ""];
      if (status === "wrong" && !work.mistakes.some(other => same(other, made))) work.mistakes.push(made);
    }
    work.earned[part] = isCurrent && work.checked[part] && work.firstTry[part] !== LOST ? earned : 0;
  });
  rescore(work, scored);
}
