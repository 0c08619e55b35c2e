// Importing this loads the compiler, so that documents with programs open without waiting for it.
import '../../src/labs/all.ts';
import { provideCompiler } from '../../src/labs/models.ts';
import * as compiler from '../../src/labs/programs.ts';

provideCompiler(compiler);
