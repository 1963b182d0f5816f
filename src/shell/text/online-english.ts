/** The text of the ranking of all players, and what rooms share with it. It loads with them. */
export const ENGLISH = {
  you: 'You',
  publish: 'Publish',
  nameIsPublic: 'Everyone will see this name.',
  ownRank: 'Your rank among everyone: {rank}',
  sendingWin: 'Sending your result…',
  winWaits: 'Your result will be sent when there is a connection.',
  unranked: "This game isn't in the ranking of everyone.",
  noServer: "The server can't be reached just now.",
  leaveRanking: 'Leave the ranking',
  leaveRankingWarning: 'This removes all your results from the rankings of this site, for good.',
  removeScores: 'Remove my results',
} as const;
