import './lesson.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../kit/Button.tsx';

interface FrameProps {
  readonly title: string;
  /** What stays in view while the rest scrolls. */
  readonly bar: ReactNode;
  readonly children: ReactNode;
}

/** The lesson's column. On a phone it is a sheet, which folds down to its bar. */
export function Frame({ title, bar, children }: FrameProps): ReactNode {
  const [folded, setFolded] = useState(false);
  return (
    <aside className={folded ? 'lesson folded' : 'lesson'} aria-label="Lesson">
      <h2 className="visually-hidden">{title || 'Lesson'}</h2>
      <header className="row">
        {bar}
        <IconButton
          className="fold"
          icon={folded ? ChevronUp : ChevronDown}
          label={folded ? 'Show the lesson' : 'Fold the lesson away'}
          onClick={() => setFolded(!folded)}
        />
      </header>
      <div className="lesson-body stack">{children}</div>
    </aside>
  );
}
