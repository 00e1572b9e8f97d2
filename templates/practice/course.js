// A store for scripts/state.js that keeps the work in an LMS, through SCORM 1.2.
//
// An LMS tells each tab only what it knew when that tab was opened. So the tabs of one student's attempt share a
// copy in the browser, which also holds what has not reached the LMS yet. An attempt is {name, id, time, slot, works}.

const SUSPEND_DATA_LIMIT = 4096, SEND_AFTER_MS = 400;

/** SCORM 1.2 puts its API in a frame above this one, or above the window that opened it. */
function findApi() {
  for (let frame of [window, window.opener, top.opener]) {
    for (; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {
        // A frame of another site.
      }
    }
  }
}

/** FNV-1a. Its last step stirs the low bits, so that ids in a regular pattern still spread evenly. */
function hashed(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  return Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) >>> 8;
}

// A row of suspend_data: [score, opened, a digit for each part, what is typed]. The last may be left off.
const asRow = work => [
  work.score,
  Number(work.opened),
  work.firstTry.map((first, part) => 2 * first + work.checked[part]).join(""),
  work.typed,
];
const fromRow = ([score, opened, digits, typed]) => ({
  score,
  opened: Boolean(opened),
  typed: typed ?? [...digits].map(() => []),
  checked: [...digits].map(digit => Boolean(typed && digit % 2)),
  firstTry: [...digits].map(digit => Math.floor(digit / 2)),
});
const asAscii = value => JSON.stringify(value).replace(/[^ -~]/g, escaped);
const accepted = reply => String(reply) === "true";

function fromSuspendData(text) {
  try {
    const { rows, ...attempt } = JSON.parse(text);
    return { ...attempt, works: rows.map(fromRow) };
  } catch {
    // The attempt is new, or was another package's.
    return null;
  }
}

/** Two records of one attempt as one. Marks and penalties are kept from both, and the later typing wins. */
function merged(one, other) {
  const [older, newer] = other.time >= one.time ? [one, other] : [other, one];
  const works = newer.works.map((work, slot) => {
    const old = older.works[slot];
    return {
      ...work.typed.every(isBlank) ? old : { ...old, ...work },
      score: Math.max(work.score, old.score),
      opened: work.opened || old.opened,
      firstTry: work.firstTry.map((first, part) => Math.max(first, old.firstTry[part])),
    };
  });
  return { ...newer, works };
}

/** What the LMS is told of an attempt at these variants, and whether all that was typed fits. */
function reportOf({ works, ...attempt }, variants) {
  // An LMS may stop recording once told "completed", so that waits until no mark is left to earn.
  const isFinal = slot => works[slot].opened || works[slot].score >= sum(
    variants[slot].parts.map((part, index) => works[slot].firstTry[index] === LOST ? 0 : part.marks),
  );
  // Typed text gives way to the limit: the longest first, but a finished problem's before any other.
  const kept = { ...attempt, rows: works.map(asRow) };
  const size = slot => asAscii(works[slot].typed).length, fits = () => asAscii(kept).length <= SUSPEND_DATA_LIMIT;
  const order = [...works.keys()].sort((one, other) => isFinal(other) - isFinal(one) || size(other) - size(one));
  const whole = fits();
  for (const slot of order) if (!fits()) kept.rows[slot].pop();
  // A student who has only looked gets no grade, which is not the same as a zero.
  const graded = works.some(work => work.score || work.opened || work.checked.includes(true));
  const percent = Math.min(100, 100 * sum(works.map(work => work.score)) / (sum(variants.map(worth)) || 1));
  return { text: asAscii(kept), whole, completed: order.every(isFinal), percent: graded ? percent : null };
}

function valuesOf({ text, completed, percent }) {
  return {
    "cmi.suspend_data": text,
    "cmi.core.exit": "suspend",
    "cmi.core.lesson_status": completed ? "completed" : "incomplete",
    ...percent !== null && {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Number(percent.toFixed(2))),
    },
  };
}

/** Moodle calls a lost request a success, so the page looks for itself whether the server is there.
 * A redirect is the way to its login page. */
const isReachable = () =>
  fetch(location.href, { method: "HEAD", cache: "no-store", redirect: "error", signal: AbortSignal.timeout(10000) })
    .then(({ status }) => status < 502, () => false);

/** Besides read and write, it has `student`, `warning`, `ended` and send(). It calls draw() as they change. */
function openCourse(api, { name, slots }, draw) {
  if (!accepted(api.LMSInitialize(""))) return { ended: true };
  const student = String(api.LMSGetValue("cmi.core.student_id")), started = Date.now();
  const sets = slots.map((variants, slot) => hashed(`${student}/${slot}`) % variants.length);
  const variants = slots.map((all, slot) => all[sets[slot]]);
  const slotOf = key => variants.findIndex(variant => variant.name === key);
  const shared = `course-${name}-${location.pathname}-${student}`;
  let finished = false, unsent = true, failed = false, whole = true, sentTime, timer;

  // When only this frame is loaded again, Moodle goes back to what it knew when its own page was opened.
  let attempt = api[shared] ? JSON.parse(api[shared]) : fromSuspendData(api.LMSGetValue("cmi.suspend_data"));
  if (attempt?.name !== name) attempt = { name, time: 0, slot: 0, works: variants.map(blankWork) };
  attempt.id ??= Math.random().toString(36).slice(2, 10);
  const copy = browserStore.read(shared);
  keep(copy?.id === attempt.id ? merged(attempt, copy) : attempt);

  function keep(next) {
    attempt = { ...next, time: Math.max(Date.now(), next.time + 1) };
    Reflect.set(api, shared, JSON.stringify(attempt));
    browserStore.write(shared, attempt);
  }

  /** Takes up what other tabs have done. False once this visit is over, or a later one has begun a new attempt. */
  function catchUp() {
    const latest = browserStore.read(shared) ?? attempt;
    if (latest.id === attempt.id && latest.time > attempt.time) attempt = latest;
    return !finished && (latest.id === attempt.id || latest.time < attempt.time);
  }

  const set = values => Object.entries(values).map(pair => api.LMSSetValue(...pair)).every(accepted);
  const commit = report => [set(valuesOf(report)), api.LMSCommit("")].every(accepted);

  /** Resolves to whether the LMS has the work. */
  async function send(isLeaving = false) {
    clearTimeout(timer);
    if (!catchUp()) return false;
    const report = reportOf(attempt, variants);
    sentTime = attempt.time;
    unsent = false;
    // Moodle sends only what has changed since its last try. After a failure, a step aside makes it send all again.
    // The requests of a page that is out of sight may overtake each other.
    const aside = { text: `${report.text} `, completed: false, percent: report.percent && report.percent * 0.999 };
    if (failed && navigator.onLine && !isLeaving && !document.hidden) commit(aside);
    failed = !(navigator.onLine && commit(report) && await isReachable());
    whole = report.whole;
    draw();
    return !failed;
  }

  function write(key, record) {
    if (!catchUp()) return false;
    keep(key === PLACE ? { ...attempt, slot: record.slot } : { ...attempt, works: attempt.works.with(slotOf(key), record) });
    unsent = true;
    // Sending is a request to the LMS's server, so it waits for a pause in the typing.
    clearTimeout(timer);
    timer = setTimeout(() => send(), SEND_AFTER_MS);
    return true;
  }

  function read(key) {
    catchUp();
    return key === PLACE ? { slot: attempt.slot, sets } : attempt.works[slotOf(key)];
  }

  // A hidden page gets no answer from Moodle, and would take that for a success.
  const retry = () => failed && !document.hidden && send();
  setInterval(retry, RETRY_MS);
  addEventListener("online", retry);
  addEventListener("pagehide", () => {
    // Some LMSs save all that a tab holds as it ends, so even an idle one must hold the latest.
    if (unsent || failed) send(true);
    else if (catchUp() && attempt.time !== sentTime) set(valuesOf(reportOf(attempt, variants)));
    set({ "cmi.core.session_time": new Date(Date.now() - started).toISOString().slice(11, 19) });
    api.LMSFinish("");
    finished = true;
  });
  // A page that the Back button revives has ended its visit, and needs a new one.
  addEventListener("pageshow", event => event.persisted && location.reload());
  timer = setTimeout(() => send());
  return {
    student, read, write, send,
    get ended() { return !catchUp(); },
    get warning() { return failed ? "not_sent" : whole ? "" : "too_long"; },
  };
}
