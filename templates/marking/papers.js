// What is stored of the papers.
//
// A paper is {student, owner, work}. `owner` names its sheet. `work` is by the sheet's code, so that entries are
// never laid against other numbers; then by problem and step. An entry has `answer` and `how` it was entered,
// `marks` by hand, a `note`, whether it was `recalled` to be typed after all, and the last answer that was `unread`.

const data = JSON.parse($("#data").textContent), { words } = data;
const { sheets, layouts } = await inflated(data.body);
const sheetOf = new Map(sheets.map(sheet => [sheet.owner, sheet]));
// Each layout's parts, with what they are worth.
const partsIn = layouts.map(html => $$(".part-row", make("div", { innerHTML: html })).map(row => ({ ...row.dataset })));

const DESK = `marking-${data.code}`;
const state = openState(
  browserStore,
  key => key === DESK ? { browser: "", continues: {}, marker: "", scope: "", papers: [], edits: 0, saved: 0 } : { work: {} },
  () => draw(),
);

const plain = text => text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
const keyOf = student => `${DESK}-${data.audience === "roster" ? student : plain(student)}`;
const allPapers = () => state.get(DESK).papers.map(state.get).filter(paper => sheetOf.has(paper.owner));
const entriesOf = (paper, { id }) => paper.work[sheetOf.get(paper.owner).code]?.[`problem ${id}`] ?? {};
const inScope = sheet => sheet.problems.filter(({ id }) => ["", id].includes(state.get(DESK).scope));

/** NaN for marks that the part cannot have, and undefined for none. */
function marksGiven({ marks }, part) {
  if (!marks?.trim()) return undefined;
  const value = /^(\d+([.,]\d+)?|[.,]\d+)$/.test(marks.trim()) ? Number(marks.replace(",", ".")) : NaN;
  return value <= Number(part.marks) ? value : NaN;
}

/** What the checker cannot read is more likely the marker's slip than the student's. */
const isUnread = entry => "answer" in entry && entry.answer === entry.unread;

function isEntered(entry = {}, part) {
  const given = marksGiven(entry, part);
  return given === undefined ? "answer" in entry && !isUnread(entry) : !Number.isNaN(given);
}

const partsToGo = (paper, problems) =>
  problems.flatMap(problem => partsIn[problem.layout].filter(part => !isEntered(entriesOf(paper, problem)[part.step], part)));

function changePaper(key, edit) {
  state.change(key, edit);
  state.change(DESK, desk => {
    const others = desk.papers.filter(other => other !== key);
    desk.papers = state.get(key).student ? [key, ...others] : others;
    desk.edits += 1;
  });
}

function changeEntries(key, problem, edit) {
  changePaper(key, paper => {
    if (paper.student) edit((paper.work[sheetOf.get(paper.owner).code] ??= {})[`problem ${problem.id}`] ??= {});
  });
}
