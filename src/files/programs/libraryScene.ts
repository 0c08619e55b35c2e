import { MODELS } from '../../labs/models.ts';
import { compileProgram } from '../../labs/programs.ts';

/** A model of the library, as the JSON of a gallery scene. This loads the compiler. */
export function libraryScene(name: string, source: string): object {
  const { title, description } = compileProgram(source);
  return { lab: MODELS, title, description, seed: 1, programs: { [name]: source } };
}
