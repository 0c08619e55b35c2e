/** The `cause` of the `InputError` for a document whose program does not compile. */
export class BrokenProgram {
  /** The JSON that carries it, once a reader has added that. */
  file?: object;

  constructor(
    readonly lab: string,
    readonly name: string,
    readonly source: string,
  ) {}
}
