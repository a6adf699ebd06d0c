/** For `.style` of an element that covers a part of the board. @param {Record<string, number>} box As `boundsOf` gives it. */
export const covering = ({ left, top, width, height }) =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px;`;
