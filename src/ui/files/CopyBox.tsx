import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../kit/Button.tsx';

interface CopyBoxProps {
  /** What it holds, in lower case: "link". */
  readonly name: string;
  readonly text: string;
  readonly primary?: boolean;
}

export function CopyBox({ name, text, primary = false }: CopyBoxProps): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last?.text === text ? last.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      // Pages without HTTPS, and some frames, have no clipboard.
      box.current?.select();
      setLast({ text, copied: false });
    }
  }

  return (
    <div className="copy-box">
      <input
        ref={box}
        type="text"
        readOnly
        aria-label={`The ${name}`}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant={primary ? 'primary' : 'plain'}
        icon={copied ? Check : Copy}
        onClick={() => void copy()}
      >
        Copy {name}
      </Button>
      <p role="status" className={copied === false ? 'hint' : 'visually-hidden'}>
        {copied === true && 'Copied.'}
        {copied === false &&
          'The browser did not allow that. The text is selected: copy it yourself.'}
      </p>
    </div>
  );
}
