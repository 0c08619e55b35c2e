/** A file on a disk, in a drop or in a zip. It is read only if its name says that it may matter. */
export interface Source {
  /** With `/` between folders. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** One file that a student handed in. With neither `text` nor `problem`, it is a PDF or the like. */
export interface Submission {
  /** Through folders and zips, from the innermost folder that holds them all. No two are alike. */
  readonly path: string;
  /** The student, as a course site's naming gives them, or else empty. */
  readonly author: string;
  /** Tells apart two students of one name, where the site does. */
  readonly studentId?: string;
  /** The path of the same student's later upload of this file, where the site's naming shows one. */
  readonly replacedBy?: string;
  readonly text?: string;
  /** Why it could not be read. */
  readonly problem?: string;
}

/** Whether a path leads through what operating systems and editors leave in a folder. */
export function isClutter(path: string): boolean {
  return /(?:^|\/)(?:\.[^./]|(?:__MACOSX|node_modules)(?:\/|$)|(?:Thumbs\.db|desktop\.ini|(?:package|package-lock|[jt]sconfig)\.json)$)/i.test(
    path,
  );
}

/** How many folders at the start all these paths have in common. */
export function sharedFolders(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  let depth = 0;
  while (
    paths.length > 0 &&
    paths.every((path) => depth < path.length - 1 && path[depth] === first[depth])
  ) {
    depth++;
  }
  return depth;
}
