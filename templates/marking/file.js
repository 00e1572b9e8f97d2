// The marks file, which checker/classroom/paper_files.py reads: saving it, and opening it again.
//
// `browser` names one run of work, of which only the newest file counts. Opening a file starts another run, since
// its first marker may still be going on. `continues` says up to when the new run holds the work of earlier ones.

/** A part with impossible marks is left out, so that it waits. */
function partsForFile(paper) {
  return sheetOf.get(paper.owner).problems.flatMap(problem => partsIn[problem.layout].flatMap(part => {
    const entry = entriesOf(paper, problem)[part.step] ?? {}, { answer, note } = entry;
    const given = marksGiven(entry, part), place = { problem: problem.id, step: part.step };
    const isKept = given === undefined ? "answer" in entry : !Number.isNaN(given);
    return isKept ? [{ ...place, answer, marks: given?.toString(), note }] : note ? [{ ...place, note }] : [];
  }));
}

function saveMarks() {
  const fresh = crypto.getRandomValues(new Uint32Array(3)).join("-");
  state.change(DESK, desk => Object.assign(desk, { browser: desk.browser || fresh, saved: desk.edits }));
  const { browser, continues, marker } = state.get(DESK);
  const papers = allPapers().reverse()
    .map(paper => ({ student: paper.student, sheet: paper.owner, code: sheetOf.get(paper.owner).code, parts: partsForFile(paper) }))
    .filter(paper => paper.parts.length);
  const file = { ...data.fileHead, browser, continues, marker, saved: new Date().toISOString(), papers };
  // Two markers' files must not replace each other in a folder, even if neither gave a name.
  const name = ["marks", data.code, ...marker.match(/[\p{L}\p{N}]+/gu) ?? [], browser.slice(-4)].join("-");
  saveFile(`${name}.json`, JSON.stringify(file, null, 1), "application/json");
}

function paperFromFile({ student, sheet: owner, code, parts }) {
  const work = {};
  for (const { problem: id, step, answer, marks, note } of parts) {
    const { key } = sheetOf.get(owner).problems.find(problem => problem.id === id);
    const how = answer === key[step]?.text ? "key" : answer ? "typed" : "blank";
    const value = answer === undefined ? {} : { answer: answer.trim(), how };
    (work[`problem ${id}`] ??= {})[step] = { ...value, marks: marks?.trim(), note: note?.trim() };
  }
  return { student: student.trim(), owner, work: { [code]: work } };
}

/** All is read before anything is replaced. Gives the file, or the `fault` in it. */
function readMarks(text) {
  try {
    const file = JSON.parse(text), { browser, saved, continues, marker = "" } = file;
    if (Object.entries(data.fileHead).some(([kind, format]) => file[kind] !== format)) return { fault: words.not_marks };
    if (file.papers.some(paper => sheetOf.get(paper.sheet)?.code !== paper.code)) return { fault: words.other_exam };
    return { marker: marker.trim(), continues: { ...continues, [browser]: saved }, papers: file.papers.map(paperFromFile) };
  } catch {
    return { fault: words.not_marks };
  }
}

/** The file's papers take the place of those here. Gives a sentence on what happened. */
function openMarks(name, text) {
  const { fault, marker, continues, papers } = readMarks(text), here = allPapers(), { edits, saved } = state.get(DESK);
  if (fault) return fill(fault, { name });
  if (here.length && edits !== saved) return words.save_first;
  if (here.length && !confirm(fill(words.confirm_open, { name }))) return "";
  for (const { student } of here) removePaper(keyOf(student));
  for (const read of papers) changePaper(keyOf(read.student), paper => Object.assign(paper, structuredClone(read)));
  state.change(DESK, desk => Object.assign(desk, { browser: "", continues, marker, saved: desk.edits }));
  return fill(words.opened, { name, count: papers.length });
}
