/** What an elevation file may leave unsaid, by the option that says it. */
export const OPTIONS = {
  crop: 'keep only these rows and columns of an elevation file, as 100:400,250:650; each end is left out',
  bounds:
    'keep only this part of an elevation file: its west, south, east and north edges in degrees',
  reduce: 'merge each N × N cells of an elevation file into one',
  encoding: 'how a colour PNG holds heights: terrarium or terrain-rgb',
  black: "the height of a grey PNG's black, in metres",
  white: "the height of a grey PNG's white, in metres",
  'cell-size':
    'the size of a cell on the ground in metres, as 30 or 30x20, if the elevation file gives none or a wrong one',
  'cell-unit': "the unit of an elevation file's cell size: metre, foot, us-foot or degree",
  'height-unit':
    "the unit of an elevation file's heights: metre, foot, us-foot, centimetre and so on",
  labels: 'what in a table of heights is only labels: none, row, column or both',
  'first-row': 'which edge of the land a table with labelled rows starts at: north or south',
  empty: 'what the empty rows and columns of a table of heights are: holes or padding',
  mark: 'what the mark in a height such as 1.560 or 1,560 is: thousands or decimal',
  tile: 'the place of a renamed SRTM file, such as N40W106',
} as const;

export type Option = keyof typeof OPTIONS;
