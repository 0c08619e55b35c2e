import { type Command, Option } from 'commander';
import { InputError, quoted, within } from '../core/errors.ts';
import type { Answers } from '../core/formats.ts';
import { MAX_SEED } from '../core/limits.ts';
import { isNumeric, readNumber, withCommas } from '../core/text/numbers.ts';
import type { Settings } from '../core/params/paths.ts';
import { parseValue } from '../experiments/values.ts';
import { readerOptions } from '../files/open.ts';
import type { PlaceOptions } from '../files/openPlace.ts';
import { LABS } from '../labs/all.ts';
import { labNamed } from '../labs/models.ts';
import { BELOW_ZERO } from '../places/place.ts';
import { tileHost } from '../places/service.ts';
import { CELLS, EXTENT } from '../places/site.ts';
import { parameterHelp } from './parameterHelp.ts';

/** What `run` and `sweep` both take. */
export interface InputOptions extends PlaceOptions {
  readonly lab?: string;
  readonly place?: string;
  /** Whether a link's land may be fetched. */
  readonly fetch?: boolean;
  readonly program?: readonly string[];
  readonly set?: Settings;
  readonly seed?: number;
  readonly steps?: number;
  /** What a file does not say, by the option that gave it. */
  readonly answers?: Answers;
}

const MAX_JOBS = 1024;

/** A parser for the value of `flag`, such as `--trials`. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = isNumeric(text) ? within(flag, () => readNumber(text, { integer: true })) : NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = `from ${withCommas(min)} to the limit of ${withCommas(max)}`;
    throw new InputError(`${flag}: expected a whole number ${range}, found ${quoted(text)}`);
  };
}

/** The two sides of `PATH=VALUE`. */
export function splitAssignment(flag: string, text: string): [path: string, value: string] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InputError(`${flag}: expected PATH=VALUE, found ${quoted(text)}`);
  return [text.slice(0, equals).trim(), text.slice(equals + 1)];
}

/** A parser for an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function jobsOption(): Option {
  return new Option('--jobs <N>', 'threads (default: all cores)').argParser(
    wholeNumber('--jobs', 1, MAX_JOBS),
  );
}

function addSetting(text: string, earlier: Settings = {}): Settings {
  const [path, value] = splitAssignment('--set', text);
  const removes = /\.\d+$/.test(path) && earlier[path] === null;
  if (Object.hasOwn(earlier, path) && (path.endsWith('.-') || removes)) {
    throw new InputError(
      `--set ${path}: a path can add or remove only once. Add the next entry by its index, or remove the later entry first`,
    );
  }
  // Settings are made in order, so a path that is given again moves to the end.
  const others = Object.entries(earlier).filter(([other]) => other !== path);
  return Object.fromEntries([...others, [path, within(`--set ${path}`, () => parseValue(value))]]);
}

function kilometres(text: string): number {
  const value = within('--extent', () => readNumber(text.replace(/km\s*$/i, '')));
  if (value >= EXTENT.min && value <= EXTENT.max) return value;
  const range = `from ${EXTENT.min} to the limit of ${EXTENT.max}`;
  throw new InputError(`--extent: expected kilometres ${range}, found ${quoted(text)}`);
}

function tilesAddress(text: string): string {
  within('--tiles', () => tileHost(text));
  return text;
}

function placeOptions(): Option[] {
  return [
    new Option('--place <PLACE>', 'fetch the land round a town, or a latitude and a longitude'),
    new Option('--extent <KM>', `its side (default: ${EXTENT.usual})`).argParser(kilometres),
    new Option('--cells <N>', `cells along its side (default: ${CELLS.usual})`).argParser(
      wholeNumber('--cells', CELLS.min, CELLS.max),
    ),
    new Option('--below-zero <KIND>', 'what ground at or below 0 m is').choices(BELOW_ZERO),
    new Option(
      '--tiles <URL_TEMPLATE>',
      'another server of Terrarium tiles, with {z}/{x}/{y}',
    ).argParser(tilesAddress),
    new Option('--fetch', 'let a link fetch the land of its place'),
  ];
}

/** Gives a command its FILE and the `InputOptions`. `steps` is the help for `--steps`. */
export function addInputOptions(command: Command, steps: string): Command {
  const labs = LABS.map(({ name }) => name).join(', ');
  command
    .argument('[FILE]', 'any file that the page opens, a name from "emlab list", or a shared link')
    .option('--lab <NAME>', `start from a lab's defaults: ${labs}`, (name) => labNamed(name).name)
    .option('--program <FILE.js>', 'put your own rule, or model, into the scenario', collect)
    .option('--set <PATH=VALUE>', 'change a parameter; VALUE is JSON or a bare word', addSetting)
    .option('--seed <N>', 'the seed of the random numbers', wholeNumber('--seed', 0, MAX_SEED))
    .option('--steps <N>', steps, wholeNumber('--steps', 0, 1e15))
    .addHelpText('after', () => {
      const { lab } = command.opts<InputOptions>();
      return `\n${lab ? parameterHelp(labNamed(lab)) : "Add --lab NAME for that lab's parameters."}`;
    });
  for (const option of placeOptions()) command.addOption(option.helpGroup('Real land:'));
  for (const [name, help] of readerOptions()) {
    command.addOption(new Option(`--${name} <VALUE>`, help).helpGroup('What a file may not say:'));
    command.on(`option:${name}`, (answer: string) => {
      const { answers } = command.opts<InputOptions>();
      command.setOptionValue('answers', { ...answers, [name]: answer });
    });
  }
  return command;
}
