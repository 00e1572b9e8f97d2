// What is stored of the papers, and the file that is saved from it.
//
// A paper is {student, owner, work}. `owner` names its sheet. `work` is by the sheet's code, so that entries are
// never laid against other numbers; then by problem and step. An entry has `answer` and `how` it was entered,
// `marks` by hand, a `note`, and whether it was `recalled` to be typed after all.

const data = JSON.parse($("#data").textContent), { words } = data;
const { sheets, layouts } = await inflated(data.body);
const sheetOf = new Map(sheets.map(sheet => [sheet.owner, sheet]));
// Each layout's parts, with what they are worth.
const partsIn = layouts.map(html => $$(".part-row", make("div", { innerHTML: html })).map(row => ({ ...row.dataset })));

const DESK = `marking-${data.code}`;
const state = openState(
  browserStore,
  key => key === DESK ? { browser: "", marker: "", scope: "", papers: [], edits: 0, saved: 0 } : { work: {} },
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

function isEntered(entry = {}, part) {
  const given = marksGiven(entry, part);
  return given === undefined ? "answer" in entry : !Number.isNaN(given);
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

/** A part with impossible marks is left out, so that it waits. */
function partsForFile(paper) {
  return sheetOf.get(paper.owner).problems.flatMap(problem => partsIn[problem.layout].flatMap(part => {
    const entry = entriesOf(paper, problem)[part.step] ?? {}, { answer, note } = entry;
    const marks = marksGiven(entry, part)?.toString(), place = { problem: problem.id, step: part.step };
    return isEntered(entry, part) ? [{ ...place, answer, marks, note }] : note ? [{ ...place, note }] : [];
  }));
}

function saveMarks() {
  const fresh = crypto.getRandomValues(new Uint32Array(3)).join("-");
  state.change(DESK, desk => Object.assign(desk, { browser: desk.browser || fresh, saved: desk.edits }));
  const { browser, marker } = state.get(DESK);
  const papers = allPapers().reverse()
    .map(paper => ({ student: paper.student, sheet: paper.owner, code: sheetOf.get(paper.owner).code, parts: partsForFile(paper) }))
    .filter(paper => paper.parts.length);
  const file = { ...data.fileHead, browser, marker, saved: new Date().toISOString(), papers };
  const name = ["marks", data.code, ...marker.match(/[\p{L}\p{N}]+/gu) ?? []].join("-");
  saveFile(`${name}.json`, JSON.stringify(file, null, 1), "application/json");
}
