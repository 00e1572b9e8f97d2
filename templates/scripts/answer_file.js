// Fills in a blank answer file, as checker/exercise_file/writer.py wrote it, with no need for Python.
//
//   filledIn(blank, answers, owner)
//
// `answers` has an object {step: text} for each exercise in turn. `owner` may give the `student` and the `name`.

/** The reader tidies spaces, cuts at # and guesses at backslashes. It leaves a YAML escape alone. */
const asYaml = text =>
  `"${text.replace(/\p{Cs}/gu, "\ufffd").replace(/["#\\]|[^ -~\p{L}\p{N}√−±×·\u{10000}-\u{10ffff}]/gu, escaped)}"`;

function filledIn(blank, answers, owner) {
  const [head, ...exercises] = blank.split(/^(?= {2}- id: )/m);
  const lines = Object.entries(owner).filter(([, text]) => text).map(([key, text]) => `${key}: ${asYaml(text)}\n`);
  const answered = (exercise, index) => exercise.replace(/^ {4}answer:$[^]*/m, block =>
    block.replace(/^ {6}([\w-]+):$/gm, (line, step) => answers[index][step] ? `${line} ${asYaml(answers[index][step])}` : line));
  return head.replace(/^exercises:$/m, key => lines.join("") + key) + exercises.map(answered).join("");
}
