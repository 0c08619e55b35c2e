import type { ReactNode } from 'react';
import { Param } from '../../../../kit/Param.tsx';
import type { FloodSettings } from '../../model/flood/settings.ts';
import { hasSource } from '../../model/flows/settings.ts';
import type { Size } from '../../model/land/rowSpans.ts';
import { SourceControls } from '../panel/FlowControls.tsx';

interface FeedProps {
  readonly flow: FloodSettings;
  readonly path: string;
  readonly size: Size;
  /** Whether this is the flood whose colour the water has. */
  readonly first: boolean;
}

/** What one flood brings: a river's controls come first if it has a source, and else the rain's. */
export default function FeedControls({ flow, path, size, first }: FeedProps): ReactNode {
  const controls = (...names: string[]): ReactNode =>
    names.map((name) => <Param key={name} path={`${path}.${name}`} />);
  return (
    <>
      {hasSource(flow) && (
        <>
          {controls('inflow')}
          <SourceControls path={path} place={flow} size={size} />
        </>
      )}
      {controls('rain', 'duration', 'initialDepth', 'name')}
      {(first || hasSource(flow)) && controls('color')}
    </>
  );
}
