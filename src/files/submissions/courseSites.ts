// What the names in a course site's "download all" say about each file.

export interface Upload {
  readonly author: string;
  readonly studentId: string;
  /** The same for each upload of one file by one student. */
  readonly file: string;
  /** Larger for a later upload. Undefined where the site keeps only the latest. */
  readonly order?: number;
}

// Each naming matches a folder or a file. `rest` is the name that the student gave the file.

/** `Ada Lovelace_1234_assignsubmission_file`, as a folder or before the file's name. */
const MOODLE = /^(?<author>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<rest>.*)$/;
/** `Task 1_alovelace_attempt_2026-03-01-09-30-00_robot.js`. */
const BLACKBOARD = /^.+_(?<author>[^_]+)_attempt_(?<order>\d{4}(?:-\d\d){5})_?(?<rest>.*)$/;
/** `lovelaceada_LATE_1234_567890_robot-1.js`: the student's number, and then the upload's. */
const CANVAS =
  /^(?<author>[^\d_][^_]*)_(?:LATE_|late_)?(?<id>\d{2,})_(?<order>\d{3,})_(?<rest>.+)$/;

/** What a site or a browser adds to a name that is taken: `robot-1.js`, `robot (2).js`. */
const COPY_NUMBER = /(?:-\d+| ?\(\d+\))+(?=\.\w+$)/;

/**
 * The outermost of a path's names decides, since those inside it are the student's own. The first
 * `shared` of them hold the whole class.
 */
export function uploadOf(names: readonly string[], shared: number): Upload | undefined {
  for (const [depth, name] of names.entries()) {
    // A class's own folder, such as `cs_101_2026_spring`, can look like Canvas's naming.
    const namings = depth < shared ? [MOODLE, BLACKBOARD] : [MOODLE, BLACKBOARD, CANVAS];
    const found = namings.map((naming) => naming.exec(name)?.groups).find(Boolean);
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
