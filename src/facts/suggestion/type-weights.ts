// `bench/history.mjs fit` prints these. docs/measurements.md names the projects they were fitted to.

export const VOTE_WEIGHTS = {
  customary: 0.03,
  broad: 0.04,
  near: 0.38,
  nearShare: 0.91,
  lately: 0.2,
};

export const WEIGHED_TYPES = ['feat', 'fix', 'refactor', 'perf', 'docs', 'test'];

/** What each trait of an edit adds to the score of each of those types. */
export const TRAIT_WEIGHTS: Record<string, number[]> = {
  codeAdded: [0.05, -0.2, 0.02, 0.21, -0.01, -0.23],
  codeRemoved: [-0.09, 0.16, 0.06, 0.31, -0.14, -0.18],
  commentsAdded: [0, 0.09, 0.08, 0.25, -0.03, 0.26],
  branchesGained: [-0.09, 0.15, -0.1, 0.17, 0.13, 0.23],
  definitionsGained: [0.15, 0.14, 0.12, -0.24, -0.12, -0.09],
  definitionsChanged: [-0.07, -0.34, -0.06, -0.29, 0.01, 0.27],
  newWords: [0.25, 0.02, -0.29, -0.09, 0.11, 0.11],
  wordsLost: [-0.17, -0.2, 0.3, -0.22, -0.12, 0.1],
  growth: [0.17, 0.41, -0.04, 0.3, -0.1, -0.1],
  hunks: [-0.02, -0.09, 0.28, -0.06, -0.11, -0.08],
  code: [-0.21, 0.28, -0.4, -0.27, -0.12, -0.13],
  sourceFiles: [-0.36, -0.19, -0.34, -0.04, -0.09, -0.05],
  newFile: [-0.18, -0.37, 0.17, 0.26, 0.13, -0.03],
  testsAdded: [0.21, 0.29, 0.06, 0.11, -0.22, 0.06],
  testsRemoved: [0.01, -0.16, -0.31, -0.23, -0.06, 0.38],
  docsAdded: [0.24, -0.31, -0.06, -0.01, 0.17, -0.29],
  configAdded: [0.08, -0.05, -0.35, 0.02, -0.08, 0.32],
  exportsAdded: [0.12, 0.06, 0.21, -0.14, -0.08, -0.03],
  symbolsModified: [-0.13, 0.52, 0.16, -0.11, -0.55, -0.42],
  symbolsRearranged: [-0.09, -0.2, 0.02, 0.01, -0.13, -0.12],
  typesChanged: [0.61, -0.2, 0, -0.02, 0.05, -0.16],
  signaturesChanged: [0.19, -0.27, 0.04, 0.01, 0.01, -0.22],
  saysFix: [-0.35, 0.17, -0.02, -0.32, -0.02, 0.15],
  saysNew: [0.15, 0.02, -0.26, -0.24, 0.41, -0.09],
  speed: [0.06, -0.1, -0.01, 0.48, 0.14, 0.03],
  guards: [0.22, -0.02, 0.15, 0.28, 0.08, 0.08],
  cosmetic: [-0.49, -0.76, -0.21, -0.16, 0.52, 0.03],
};
