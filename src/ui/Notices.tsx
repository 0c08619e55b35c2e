import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, IconButton } from '../kit/Button.tsx';
import { dismiss } from '../store/notices.ts';
import { type Notice, useStore } from '../store/store.ts';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };
/** Milliseconds for which plain information stays. Anything else waits to be dismissed. */
const INFO_LIFE = 8000;

function NoticeCard({ notice }: { readonly notice: Notice }): ReactNode {
  const { id, tone, text, action } = notice;
  const Icon = ICONS[tone];
  useEffect(() => {
    const timer = tone === 'info' && !action ? setTimeout(dismiss, INFO_LIFE, id) : undefined;
    return () => clearTimeout(timer);
  }, [id, tone, action]);
  return (
    <div className={`notice row ${tone}`} role={tone === 'info' ? 'status' : 'alert'}>
      <Icon aria-hidden />
      <p>{text}</p>
      {action && (
        <Button
          onClick={() => {
            dismiss(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useStore((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
