/** The lines of How to play. They are apart from the rest, so that they are fetched only with that. */
export const HELP = {
  mouseMove: 'Drag a piece, or click it and then its place.',
  mouseTurn: 'Right-click or double-click a piece to turn it. A right click also turns one that you are dragging.',
  mouseTray: 'The wheel scrolls the tray. Drop a piece on the tray to put it back.',
  mouseZoom: 'To zoom, hold Ctrl and turn the wheel, or pinch the touchpad.',
  mousePan:
    'To look about when zoomed in, use the wheel, the touchpad or the scroll bars. Or drag with the right or middle button, or with Space held.',
  mouseSelect: 'Drag over the empty table to select several pieces. Shift adds more.',
  touchMove: 'Drag a piece, or tap it and then its place.',
  touchTurn: 'Double-tap a piece to turn it, or tap with a second finger while you drag it.',
  touchMany: 'Several people can each drag a piece at once. Pinch on the empty table.',
  touchTray: 'Swipe along the tray to see more pieces. Drop a piece on it to put it back.',
  touchZoom: 'Pinch to zoom. When zoomed in, swipe the table to look about.',
  touchSelect: 'To move several pieces, turn on "Select several" and drag over them.',
  helpEdge: 'When zoomed in, hold a piece at the edge to travel with it.',
  helpLid: 'Drag the picture to move it, and its corner to resize it. A tap or click makes it large, and small again.',
  helpLock: 'A piece that is in its place in the frame stays there.',
  keysMore:
    'While you carry a piece, Shift takes longer steps, and Home goes to the corner of the frame. Space works like Enter, and Page Up goes back a piece.',
  keysPan: 'When zoomed in, Shift and the arrow keys move the view.',
  keysLid: 'Tab reaches the picture. There the arrow keys move it, + and - resize it, and Escape puts it away.',
} as const;
