import { useStore } from '../../store/store.ts';

export function setPresenting(presenting: boolean): void {
  useStore.setState({ presenting });
  // A phone or a frame may have no full screen. The presentation then fills the window.
  if (presenting && document.fullscreenEnabled) void document.documentElement.requestFullscreen();
  if (!presenting && document.fullscreenElement) void document.exitFullscreen();
}
