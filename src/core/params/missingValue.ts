import { InputError } from '../errors.ts';

/** A number that the user can supply on the spot. */
export interface MissingValue {
  /** The parameter that holds it. */
  readonly path: string;
  readonly title: string;
  readonly prompt: string;
}

/** Parameters that would do, if only one more were given. The page asks for it; `emlab` refuses. */
export class MissingValueError extends InputError {
  readonly missing: MissingValue;

  constructor(message: string, missing: MissingValue) {
    super(message);
    this.missing = missing;
  }
}
