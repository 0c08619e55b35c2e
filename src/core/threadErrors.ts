// An error loses its class on the way from a worker. These keep an `InputError` one.
import { InputError } from './errors.ts';

/** For a worker whose library does not send an error's name, as piscina does not. */
export function throwToMainThread(error: unknown): never {
  throw error instanceof InputError ? { name: error.name, message: error.message } : error;
}

/** Throws what a worker threw. */
export function rethrowFromWorker(error: unknown): never {
  const isNamed = error instanceof Object && 'name' in error && 'message' in error;
  throw isNamed && error.name === 'InputError' ? new InputError(String(error.message)) : error;
}
