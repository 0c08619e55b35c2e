import './three.css';
import { Expand, Maximize, Navigation2 } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from '../../../../kit/Button.tsx';
import type { LiveRun, RunProps } from '../../../../kit/labView.ts';
import { OptionControl } from '../../../../kit/OptionControl.tsx';
import { optionValue } from '../../../../kit/options.ts';
import { besideStages } from '../../../../kit/stages.ts';
import { onFrame } from '../../../../store/frames.ts';
import { setOption } from '../../../../store/looking.ts';
import { notify } from '../../../../store/notices.ts';
import { useTheme } from '../../../../store/preferences.ts';
import { edit } from '../../../../store/revisions.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { placeSource } from '../tools/sources.ts';
import { exaggerationFor } from './exaggeration.ts';
import { SOURCE_KIND, THREE_D } from '../options.ts';
import { Viewer } from './viewer.ts';

const SKIES = {
  light: { zenith: '#c9d9ea', horizon: '#eef0f0' },
  dark: { zenith: '#090d16', horizon: '#1f2836' },
};

function fallBackToMap(reason: string): void {
  notify('error', `${reason}, so the map is shown alone.`);
  setOption(THREE_D.id, false);
}

function toggleFullScreen(element: HTMLElement | null): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : element?.requestFullscreen();
  change?.catch(() => notify('error', 'The browser did not allow the full screen.'));
}

export default function ThreeView({ run }: RunProps<TerrainWorld>): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer>(undefined);
  const helpId = useId();
  const { zenith, horizon } = SKIES[useTheme()];

  // The viewer outlives each run, so that a restart keeps the camera.
  useEffect(() => {
    if (!box.current) return undefined;
    const context = document.createElement('canvas').getContext('webgl2', { antialias: true });
    if (!context)
      return fallBackToMap('The 3D view needs WebGL 2, which this browser does not offer');
    viewer.current = new Viewer(box.current, context, {
      onLost: () => fallBackToMap('The 3D view lost its WebGL context'),
      onTurn: (radians) => frame.current?.style.setProperty('--heading', `${radians}rad`),
      onPick(world, place) {
        const change = placeSource(world, place);
        if (change) edit(change);
      },
    });
    return () => viewer.current?.close();
  }, []);

  useEffect(() => {
    const follow = (): void =>
      viewer.current?.follow(run, optionValue(exaggerationFor(run.world.land.grid)));
    follow();
    return onFrame(follow);
  }, [run]);

  useEffect(() => {
    if (!box.current) return undefined;
    besideStages.set(run, {
      element: box.current,
      paint(context, width, height, shown: LiveRun<TerrainWorld>) {
        const sky = context.createLinearGradient(0, 0, 0, height);
        sky.addColorStop(0, zenith);
        sky.addColorStop(1, horizon);
        context.fillStyle = sky;
        context.fillRect(0, 0, width, height);
        const land = viewer.current?.snapshot(shown, width, height);
        if (land) context.drawImage(land, 0, 0, width, height);
      },
    });
    return () => void besideStages.delete(run);
  }, [run, zenith, horizon]);

  return (
    <div
      ref={frame}
      className="three-view"
      style={{ background: `linear-gradient(${zenith}, ${horizon})` }}
    >
      <div
        ref={box}
        className="three-canvas"
        role="application"
        aria-label="Land in 3D"
        aria-describedby={helpId}
        tabIndex={0}
      />
      <div className="three-top card row">
        <p id={helpId} className="hint">
          <span className="by-mouse">Drag to orbit, right-drag to pan, click to add a source.</span>
          <span className="by-touch">Drag to orbit, pinch to zoom, tap to add a source.</span>
          <span className="by-keys">
            Arrows orbit, Shift and arrows pan, + and − zoom, 0 resets. Enter adds a source.
          </span>
        </p>
        <span className="three-compass row" role="img" aria-label="North" title="North">
          N
          <Navigation2 aria-hidden />
        </span>
        <IconButton
          icon={Maximize}
          label="Reset the 3D camera"
          onClick={() => viewer.current?.orbit.reset()}
        />
        {document.fullscreenEnabled && (
          <IconButton
            icon={Expand}
            label="Full screen"
            onClick={() => toggleFullScreen(frame.current)}
          />
        )}
      </div>
      <div className="three-settings field-bar card row">
        <OptionControl option={exaggerationFor(run.world.land.grid)} />
        <OptionControl option={{ ...SOURCE_KIND, label: 'New source' }} />
      </div>
    </div>
  );
}
