// `bench/history-fit.mjs` prints these. docs/history.md names the projects that they were fitted to.

export const VOTE_WEIGHTS = {
  customary: 0.04,
  broad: 0.06,
  near: 0.33,
  nearShare: 1.02,
  lately: 0.2,
};

export const WEIGHED_TYPES = ['feat', 'fix', 'refactor', 'perf', 'docs', 'test'];

/** What each trait of an edit adds to the score of each of those types. */
export const TRAIT_WEIGHTS: Record<string, number[]> = {
  codeAdded: [0.04, -0.19, 0, 0.2, -0.01, -0.26],
  codeRemoved: [-0.1, 0.17, 0.04, 0.31, -0.14, -0.17],
  commentsAdded: [0.03, 0.09, 0.07, 0.27, -0.05, 0.25],
  branchesGained: [-0.08, 0.15, -0.11, 0.18, 0.13, 0.23],
  definitionsGained: [0.17, 0.15, 0.14, -0.25, -0.11, -0.08],
  definitionsChanged: [-0.08, -0.32, -0.05, -0.3, 0, 0.25],
  newWords: [0.25, 0.02, -0.28, -0.11, 0.11, 0.1],
  wordsLost: [-0.15, -0.2, 0.31, -0.22, -0.12, 0.1],
  growth: [0.17, 0.41, -0.03, 0.31, -0.11, -0.1],
  hunks: [0, -0.08, 0.25, -0.08, -0.11, -0.08],
  code: [-0.24, 0.26, -0.38, -0.27, -0.11, -0.12],
  sourceFiles: [-0.36, -0.21, -0.33, -0.06, -0.08, -0.05],
  newFile: [-0.17, -0.39, 0.16, 0.27, 0.15, -0.04],
  testsAdded: [0.2, 0.28, 0.1, 0.08, -0.23, 0.07],
  testsRemoved: [-0.01, -0.17, -0.28, -0.23, -0.06, 0.37],
  docsAdded: [0.24, -0.3, -0.06, -0.04, 0.19, -0.29],
  configAdded: [0.07, -0.05, -0.34, 0.03, -0.09, 0.35],
  exportsAdded: [0.12, 0.06, 0.21, -0.14, -0.07, -0.04],
  symbolsModified: [-0.12, 0.53, 0.17, -0.11, -0.55, -0.44],
  symbolsRearranged: [-0.1, -0.21, 0.01, 0.02, -0.14, -0.09],
  typesChanged: [0.62, -0.19, 0, -0.03, 0.05, -0.16],
  signaturesChanged: [0.18, -0.28, 0.07, 0.02, 0.01, -0.21],
  saysFix: [-0.36, 0.19, -0.01, -0.31, -0.01, 0.16],
  saysNew: [0.14, 0.01, -0.26, -0.22, 0.41, -0.11],
  speed: [0.06, -0.09, -0.03, 0.51, 0.14, 0.03],
  guards: [0.22, -0.02, 0.17, 0.28, 0.08, 0.08],
  cosmetic: [-0.48, -0.77, -0.2, -0.17, 0.54, 0.03],
};
