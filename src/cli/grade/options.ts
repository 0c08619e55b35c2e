export interface GradeOptions {
  readonly seed?: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly force?: boolean;
}
