import type { ComponentProps, ReactNode } from 'react';

interface TableProps extends ComponentProps<'table'> {
  readonly columns: readonly string[];
  /** Tooltips, by column. */
  readonly help?: Readonly<Record<string, string>>;
}

/** Its children are the rows. */
export function Table({ columns, help, children, ...rest }: TableProps): ReactNode {
  return (
    <table className="table" {...rest}>
      <thead>
        <tr>
          {columns.map((column, at) => (
            <th key={at} scope="col" title={help?.[column]}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
