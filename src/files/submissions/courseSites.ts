// What the names in a course site's "download all" say about each file.

export interface Upload {
  readonly author: string;
  readonly studentId: string;
  /** The same for each upload of one file by one student. */
  readonly file: string;
  /** Larger for a later upload. Undefined where the site keeps only the latest. */
  readonly order?: number;
}

/** Each matches a folder's name or a file's. `rest` is the name that the student gave the file. */
const NAMINGS = [
  // Moodle: `Ada Lovelace_1234_assignsubmission_file`, as a folder or before the file's name.
  /^(?<author>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<rest>.*)$/,
  // Blackboard: `Task 1_alovelace_attempt_2026-03-01-09-30-00_robot.js`.
  /^.+_(?<author>[^_]+)_attempt_(?<order>\d{4}(?:-\d\d){5})_?(?<rest>.*)$/,
  // Canvas: `lovelaceada_LATE_1234_567890_robot-1.js`. It numbers a name that is uploaded again.
  /^(?<author>[^\d_][^_]*)_(?:LATE_|late_)?(?<id>\d{2,})_(?<order>\d{3,})_(?<rest>.+)$/,
];

/** What a site or a browser adds to a name that is taken: `robot-1.js`, `robot (2).js`. */
const COPY_NUMBER = /(?:-\d+| ?\(\d+\))+(?=\.\w+$)/;

/** The outermost name decides, since the names inside it are the student's own. */
export function uploadOf(path: string): Upload | undefined {
  const names = path.split('/');
  for (const [depth, name] of names.entries()) {
    const found = NAMINGS.map((naming) => naming.exec(name)?.groups).find(Boolean);
    if (!found) continue;
    const { author, id = author, order, rest } = found;
    return {
      author,
      studentId: id,
      file: [rest.replace(COPY_NUMBER, ''), ...names.slice(depth + 1)].join('/'),
      ...(order && { order: Number(order.replaceAll('-', '')) }),
    };
  }
  return undefined;
}
