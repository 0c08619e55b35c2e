import type { ComponentProps, ReactNode } from 'react';

interface FileInputProps extends ComponentProps<'input'> {
  readonly onFiles: (files: File[]) => void;
}

/** A hidden input. Call its `click` to ask the user for files. */
export function FileInput({ onFiles, ...rest }: FileInputProps): ReactNode {
  return (
    <input
      type="file"
      hidden
      {...rest}
      onChange={({ target }) => {
        const files = [...(target.files ?? [])];
        // So that the same files, perhaps corrected, can be picked again.
        target.value = '';
        onFiles(files);
      }}
    />
  );
}
