// Most text fields hold one of a few words, such as 'sick' and 'well'. They store its number instead,
// which takes an eighth of the room and is compared without a look at the text.

/** How many texts a byte can tell apart. */
const MOST_IN_A_BYTE = 256;

export type Codes = Uint8Array | Int32Array;

/** The texts that an instance's coded fields have held. All use the same numbers. */
export class Lexicon {
  /** By number. It only grows. */
  readonly texts: string[];
  /** Those whose numbers must be given more room when a byte is not enough. */
  readonly users: { values: Codes }[] = [];
  private readonly numbers: Map<string, number>;

  /** The program's code counts on the numbers of `texts`. */
  constructor(texts: readonly string[]) {
    this.texts = [...texts];
    this.numbers = new Map(texts.map((text, number) => [text, number]));
  }

  newCodes(length: number): Codes {
    return this.texts.length > MOST_IN_A_BYTE ? new Int32Array(length) : new Uint8Array(length);
  }

  /** This may replace the `values` of its users. */
  numberOf(text: string): number {
    return this.numbers.get(text) ?? this.add(text);
  }

  private add(text: string): number {
    const number = this.texts.push(text) - 1;
    this.numbers.set(text, number);
    if (number === MOST_IN_A_BYTE)
      for (const user of this.users) user.values = Int32Array.from(user.values);
    return number;
  }
}
