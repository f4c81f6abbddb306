// The teacher's own verdicts. Each is kept with its line's text, so that it outlasts checking again.

export class Rulings {
  #verdicts = new Map();

  get size() {
    return this.#verdicts.size;
  }

  clear() {
    this.#verdicts.clear();
  }

  /** `students` are as the server checked them. Choosing its verdict again takes the ruling back. */
  set(students, student, line, verdict) {
    const key = keyOf(students, student, line);
    if (students[student].check.lines[line].verdict === verdict) this.#verdicts.delete(key);
    else this.#verdicts.set(key, verdict);
  }

  /** The students, each with their `rulings` by line number. */
  addTo(students) {
    return students.map((student, n) => {
      const rulings = student.check.lines
        .map((_, line) => [line + 1, this.#verdicts.get(keyOf(students, n, line))])
        .filter(([, verdict]) => verdict);
      return { ...student, rulings: Object.fromEntries(rulings) };
    });
  }
}

function keyOf(students, student, line) {
  const { name, check } = students[student];
  return JSON.stringify([student, name, line, check.lines[line].text]);
}
