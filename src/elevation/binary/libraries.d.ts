declare module 'pako/lib/inflate.js' {
  export { Inflate } from 'pako';
}

declare module 'lerc' {
  interface PixelBlock {
    readonly pixels: readonly (Float32Array | Float64Array | Int16Array | Int32Array)[];
    /** 0 where a pixel is missing. */
    readonly mask?: Uint8Array | null;
  }
  const Lerc: {
    decode(blob: ArrayBuffer, options: { returnPixelInterleavedDims: boolean }): PixelBlock;
  };
  export default Lerc;
}
