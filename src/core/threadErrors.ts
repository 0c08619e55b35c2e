// An error loses its class on the way from a worker. These keep an `InputError` one.
import { InputError } from './errors.ts';

/** In a worker whose library does not send an error's name, as piscina does not, throw this. */
export function errorForMainThread(error: unknown): unknown {
  return error instanceof InputError ? { name: error.name, message: error.message } : error;
}

/** Throws what a worker threw. */
export function rethrowFromWorker(error: unknown): never {
  const isNamed = error instanceof Object && 'name' in error && 'message' in error;
  throw isNamed && error.name === 'InputError' ? new InputError(String(error.message)) : error;
}
