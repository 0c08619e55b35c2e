import type { Assets, Params } from './document/origin.ts';

export interface InputFile {
  /** Without its folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Files that came with it and describe it, such as the `.prj` and `.tfw` of a map. */
  readonly companions?: readonly InputFile[];
}

/** Something that a file does not say: asked in the page, and `--<option>` in the terminal. */
export interface Question {
  readonly option: string;
  readonly prompt: string;
  /** Without choices, the answer is typed. */
  readonly choices?: readonly { readonly value: string; readonly label: string }[];
  /** What the page fills in at first. */
  readonly suggestion: string;
  /** What the terminal takes when the option is not given. Without it, the terminal refuses. */
  readonly fallback?: string;
  /** Another option, whose answer changes this question or does away with it. */
  readonly alternative?: string;
}

/** What a file would open as, with the answers so far and the suggestions for the rest. */
export interface Preview {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** Such as the size on the ground. */
  readonly facts: readonly { readonly label: string; readonly value: string }[];
  /** The layout of the cells that the picture shows, if the answer to `CROP` may choose a part of them. */
  readonly croppable?: { readonly rows: number; readonly columns: number };
}

/** All that must be answered before a file opens. */
export interface Asking {
  readonly questions: readonly Question[];
  readonly preview?: Preview;
}

/** With any answer to this option, a reader gives a preview and its open questions, and opens nothing. */
export const PREVIEW = 'preview';

/** The option that keeps only some rows and columns, as `100:400,250:650`. */
export const CROP = 'crop';

/** By option. */
export type Answers = Readonly<Record<string, string>>;

export interface Imported<P extends Params> {
  readonly params: P;
  readonly assets?: Assets;
  /** What the user should hear of, such as a flow that did not fit. */
  readonly notes?: readonly string[];
}

/** As `kinds/kindOf.ts` tells them apart. Six numbers may be termites' parameters or four heights. */
export type FileKind =
  | 'json'
  | 'lab-page'
  | 'program'
  | 'swarm'
  | 'termites'
  | 'six-numbers'
  | 'numbers'
  | 'grid-header'
  | 'tiff'
  | 'png'
  | 'srtm'
  | 'zip'
  | 'gzip';

/** Opens files, other than scenarios, for a lab. */
export interface FileReader<P extends Params = Params> {
  /** With its article, for messages: "a swarm text file". */
  readonly description: string;
  readonly kinds: readonly FileKind[];
  /** Every option that its questions can name, for `--help`. */
  readonly options?: readonly { readonly option: string; readonly help: string }[];
  /** `current` is what the lab shows now, for a file that replaces only part of it. */
  read(file: InputFile, current: P, answers: Answers): Promise<Imported<P> | Asking>;
}

/** A file, other than a scenario, that a lab can make of a world. */
export interface Export {
  /** What it holds, such as "Heights", where the same thing is offered in several formats. */
  readonly group?: string;
  readonly label: string;
  /** Appended to the document's title to name the file, such as `-heights.asc`. */
  readonly suffix: string;
  /** What the format leaves out, if anything. */
  readonly caveat?: string;
  /** May throw an `InputError` that says why the format cannot hold this world. */
  write(): string | Promise<Uint8Array<ArrayBuffer>>;
}
