// Says whose paper is next, and lists the papers that have been opened.

// The key of the paper whose student or version is being changed.
let renaming;

const say = sentence => setText($("#said"), sentence);

function labelOf({ student, owner }) {
  if (data.audience === "versions") return fill(words.with_version, { student, version: owner });
  return sheetOf.get(owner).name ? `${sheetOf.get(owner).name} (${student})` : student;
}

/** By id, or by a name that one student has. Failing that, by the beginnings of its words. */
function onRoster(text) {
  const wordsOf = name => plain(name).normalize("NFD").replace(/[\u0300-\u036f]/g, "").split(/[\s,]+/);
  const tests = [
    sheet => sheet.owner === text,
    sheet => plain(sheet.owner) === plain(text),
    sheet => plain(sheet.name) === plain(text),
    sheet => wordsOf(text).every(start => wordsOf(sheet.name).some(word => word.startsWith(start))),
  ];
  const found = tests.map(test => sheets.filter(test)).find(some => some.length);
  return found?.length === 1 ? found[0] : undefined;
}

function askForPaper(sentence = "", paper = {}) {
  $("#student").value = paper.student ?? "";
  $("#version").value = paper.owner ?? "";
  $("#pick button").textContent = renaming ? words.change : words.open;
  say(sentence);
  $("#student").focus();
}

function pick() {
  const text = $("#student").value.trim(), version = plain($("#version").value);
  if (!text) return say(words.no_student);
  const listed = data.audience === "roster" ? onRoster(text) : undefined;
  if (data.audience === "roster" && !listed) return say(fill(words.nobody, { text }));
  const student = listed?.owner ?? text, key = keyOf(student), known = state.get(key);
  const isKnown = sheetOf.has(known.owner) && key !== renaming;
  if (isKnown && renaming) return say(fill(words.taken, { student: labelOf(known) }));
  // The version is asked for even if it is known, since it may show that this is somebody else's paper.
  const sheet = listed ?? sheets.find(({ owner }) => plain(owner) === version);
  if (!sheet) {
    say(fill(words.no_version, { versions: sheets.map(({ owner }) => owner).join(", ") }));
    return $("#version").select();
  }
  if (isKnown && sheet.owner !== known.owner) {
    say(fill(words.other_version, { student: labelOf(known) }));
    return $("#student").select();
  }
  if (!isKnown) {
    const moved = renaming, { work } = state.get(moved ?? key);
    changePaper(key, paper => Object.assign(paper, { student, owner: sheet.owner, work: structuredClone(work) }));
    if (moved && moved !== key) removePaper(moved);
  }
  openPaper(key);
  if (isKnown) say(words.seen_before);
}

function removePaper(key) {
  changePaper(key, paper => Object.assign(paper, { student: undefined, owner: undefined, work: {} }));
}

/** The latest comes first. */
function drawList() {
  const papers = allPapers(), scopes = new Map(papers.map(({ owner }) => [owner, inScope(sheetOf.get(owner))]));
  const left = papers.map(paper => partsToGo(paper, scopes.get(paper.owner)).length);
  const count = data.audience === "roster" ? sheets.length : papers.length;
  setText($("#count"), fill(words.count, { done: left.filter(parts => !parts).length, count }));
  const list = $("#papers");
  while (list.children.length > papers.length) list.lastChild.remove();
  papers.forEach((paper, at) => {
    const item = list.children[at] ?? list.appendChild(make("li", { innerHTML: "<button type=button><span></span> <small></small></button>" }));
    setText($("span", item), labelOf(paper));
    setText($("small", item), left[at] ? fill(words.to_go, { count: left[at] }) : words.done);
    $("button", item).onclick = () => openPaper(keyOf(paper.student));
  });
}
