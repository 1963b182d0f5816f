export const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5';

export const ICONS = {
  lid: 'M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 5M16 9h.01',
  zoomIn: `${LENS}M10.5 8v5`,
  zoomOut: LENS,
  fit: 'M3 8V5h3M18 5h3v3M21 16v3h-3M6 19H3v-3M8 9.5h8v5H8z',
  rotate: 'M4 12h8v8H4zM9 5h4a5 5 0 0 1 5 5v4m-3-3 3 3 3-3',
  select: 'M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M12 12l9 3.5-4 1.5-1.5 4z',
  arrange: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  edges: 'M4 4h16v16H4zM9 9h6v6H9zM12 4v5M12 15v5M4 12h5M15 12h5',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11h.01M14.5 11h.01',
  tray: 'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5',
  sort: 'M4 5h16l-6 7.5V18l-4 2v-7.5z',
  table: 'M12 3.5c3.5 4.2 6 7.2 6 10.5a6 6 0 0 1-12 0c0-3.3 2.5-6.3 6-10.5z',
  rotation: 'M12 8l4 4-4 4-4-4zM20 12a8 8 0 1 1-2.5-5.8M18 2.5v4h-4',
  download: 'M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4',
};
