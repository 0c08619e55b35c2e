import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import type { Preview } from '../../core/formats.ts';

function Picture({ preview: { width, height, pixels } }: { readonly preview: Preview }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }, [pixels, width, height]);
  return <canvas ref={canvas} {...{ width, height }} aria-hidden />;
}

/** It keeps its size while the preview is being made, so that the questions below do not jump. */
export function FilePreview({
  preview,
  stale,
}: {
  readonly preview?: Preview;
  readonly stale: boolean;
}): ReactNode {
  return (
    <figure className="file-preview" aria-label="Preview" aria-busy={stale}>
      <div>{preview && <Picture preview={preview} />}</div>
      <dl aria-live="polite">
        {preview?.facts.map(({ label, value }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </figure>
  );
}
