import { strToU8 } from 'fflate';
import { isList, isRecord } from '../core/params/paths.ts';
import { checkSize } from './packing.ts';

const LINE_WIDTH = 100;

/**
 * `JSON.stringify` would give each number of a list its own line, and drop the sign of -0, which a
 * world's hash can tell.
 */
function layOut(value: unknown, indent: string, lineWidth: number): string {
  if (!isList(value) && !isRecord(value))
    return Object.is(value, -0) ? '-0' : JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = isList(value) ? '[]' : '{}';
  const texts = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => {
      const text = layOut(member, inner, lineWidth);
      return isList(value) ? text : `${JSON.stringify(name)}: ${text}`;
    });
  if (lineWidth === Infinity) return open + texts.join() + close;
  const width = texts.reduce((sum, text) => sum + text.length + 2, inner.length);
  const numbers = isList(value) && value.every((entry) => typeof entry === 'number');
  if (numbers || (indent !== '' && width < lineWidth && !texts.join().includes('\n'))) {
    const space = open === '{' && texts.length > 0 ? ' ' : '';
    return open + space + texts.join(', ') + space + close;
  }
  return `${open}\n${inner}${texts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** The text of a file, in which whatever is short stays on one line. A link takes `Infinity`. */
export function jsonText(json: object, lineWidth = LINE_WIDTH): string {
  const text = `${layOut(json, '', lineWidth)}\n`;
  checkSize(strToU8(text).length, 'the file');
  return text;
}
