// Apart from the lab, so that the first load can have it alone.
export const MODELS = 'models';
