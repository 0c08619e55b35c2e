/** What an elevation file may leave unsaid, by the option that says it. */
export const OPTIONS = {
  reduce: 'merge each N × N cells of an elevation file into one',
  encoding: 'how a colour PNG holds heights: terrarium or terrain-rgb',
  black: "the height of a grey PNG's black, in metres",
  white: "the height of a grey PNG's white, in metres",
  'cell-size': 'the side of a cell in metres, where the elevation file gives none',
  'cell-unit': "the unit of an elevation file's cell size: metre, foot or degree",
  'height-unit': "the unit of an elevation file's heights: metre or foot",
  labels: 'what in a table of heights is only labels: none, row, column or both',
  tile: 'the place of a renamed SRTM file, such as N40W106',
} as const;

export type Option = keyof typeof OPTIONS;
