import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
} from 'mediabunny';
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import type { LabSlot } from '../../store/store.ts';
import { Backstage } from './backstage.tsx';
import { newCanvas, type Picture } from './picture.ts';

const FRAMES_A_SECOND = 30;
/** The picture is fitted to full HD, which every player and hardware encoder takes. */
const FRAME = { width: 1920, height: 1080 };
/** Pixels of the strip under the picture that gives the title and the step. */
const CAPTION = 48;
/** Pixels that leave the caption room under a narrow world. */
const LEAST_WIDTH = 640;

export interface Clip {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
}

/** The steps that get a frame, evenly spread. With few steps, each is held for longer. */
function frameTicks({ from, to, seconds }: Clip): number[] {
  const gaps = Math.min(to - from, Math.round(seconds * FRAMES_A_SECOND) - 1);
  return Array.from(
    { length: gaps + 1 },
    (_, frame) => from + Math.round((frame * (to - from)) / gaps),
  );
}

/** H.264 needs even sides. */
function even(pixels: number): number {
  return 2 * Math.ceil(pixels / 2);
}

function paintCaption(canvas: HTMLCanvasElement, title: string, tick: number): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { color, backgroundColor, fontFamily } = getComputedStyle(document.body);
  const [top, margin] = [canvas.height - CAPTION, CAPTION / 3];
  const step = `Step ${withCommas(tick)}`;
  context.fillStyle = backgroundColor;
  context.fillRect(0, top, canvas.width, CAPTION);
  context.fillStyle = color;
  context.font = `500 ${CAPTION * 0.45}px ${fontFamily}`;
  context.textBaseline = 'middle';
  // Room for its widest digits, so that the words stand still while the number changes.
  const stepX = canvas.width - margin - context.measureText(step.replace(/\d/g, '0')).width;
  context.fillText(step, stepX, top + CAPTION / 2);
  context.fillText(title, margin, top + CAPTION / 2, stepX - 2 * margin);
}

/** An MP4 of a copy of the slot's runs. It is made frame by frame, so a slow machine drops none. */
export async function recordVideo(
  slot: LabSlot,
  picture: Picture,
  clip: Clip,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const scale = Math.min(FRAME.width / picture.width, (FRAME.height - CAPTION) / picture.height);
  const size = {
    width: Math.max(LEAST_WIDTH, even(Math.floor(picture.width * scale))),
    height: even(Math.floor(picture.height * scale) + CAPTION),
  };
  const quality = QUALITY_HIGH;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1'], { ...size, quality });
  if (!codec)
    throw new InputError(
      'This browser cannot make video here: that needs WebCodecs, on an HTTPS page or on this computer.',
    );

  const canvas = newCanvas(size.width, size.height);
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source);
  const ticks = frameTicks(clip);
  const duration = clip.seconds / ticks.length;

  signal.throwIfAborted();
  const backstage = new Backstage(slot, picture);
  try {
    await output.start();
    for (const [index, tick] of ticks.entries()) {
      await backstage.goTo(tick, signal);
      backstage.paint(canvas, scale);
      paintCaption(canvas, slot.document.title, backstage.session.tick);
      await source.add(index * duration, duration);
      onProgress((index + 1) / ticks.length);
      if (backstage.session.ended) break;
    }
  } catch (error) {
    await output.cancel();
    throw error;
  } finally {
    backstage.close();
  }
  await output.finalize();
  signal.throwIfAborted();
  return new Blob(target.buffer ? [target.buffer] : [], { type: 'video/mp4' });
}
