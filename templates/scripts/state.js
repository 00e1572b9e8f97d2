// Work that survives a reload, and that several tabs may edit at once.
//
//   const state = openState(browserStore, key => blankRecord, draw);
//   state.get(key)                               a copy of a record, as it is now
//   state.change(key, record => record.a = 1)    edits it, saves it, and calls draw()
//   state.unsaved                                true while the store refuses; saving is tried again
//
// The page keeps no copy of its own. An edit is applied to what the store holds at that moment, so it changes
// only what it names. draw() is also called when another tab, or the Back button, may have brought news.
// A store has read(key), and write(key, record), which says whether it worked. Records are JSON objects.

const RETRY_MS = 3000;

const browserStore = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`pcagen-${key}`));
    } catch {
      // Storage is blocked, which the next write reports.
      return null;
    }
  },
  write(key, record) {
    try {
      localStorage.setItem(`pcagen-${key}`, JSON.stringify(record));
      return true;
    } catch {
      return false;
    }
  },
};

function openState(store, blank, draw) {
  // The edits that the store has not taken yet, by key.
  const edits = new Map();

  function get(key) {
    const record = structuredClone({ ...blank(key), ...store.read(key) });
    for (const edit of edits.get(key) ?? []) edit(record);
    return record;
  }

  function save() {
    for (const key of edits.keys()) if (store.write(key, get(key))) edits.delete(key);
    draw();
  }

  function change(key, edit) {
    const record = get(key), before = JSON.stringify(record);
    edit(record);
    if (JSON.stringify(record) !== before) edits.set(key, [...edits.get(key) ?? [], edit]);
    save();
  }

  setInterval(() => edits.size && save(), RETRY_MS);
  for (const event of ["storage", "pageshow", "pagehide"]) addEventListener(event, save);
  return { get, change, get unsaved() { return edits.size > 0; } };
}
