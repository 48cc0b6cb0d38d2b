const STEPS = 400;

/**
 * Fits a softmax model by gradient descent (Adam), with a penalty on large weights.
 * A row is `{ choices, chosen }`: each choice's signals by name, and the index of the one that was made.
 */
export function fitSoftmax(rows, penalty) {
  const names = [...new Set(rows.flatMap(({ choices }) => choices.flatMap(Object.keys)))];
  const indexOf = new Map(names.map((name, index) => [name, index]));
  const sparse = rows.map(({ choices, chosen }) => ({
    chosen,
    choices: choices.map((signals) => ({
      at: Int32Array.from(Object.keys(signals), (name) => indexOf.get(name)),
      values: Float64Array.from(Object.values(signals)),
    })),
  }));
  const [weights, mean, square] = [0, 1, 2].map(() => new Float64Array(names.length));
  for (let step = 1; step <= STEPS; step++) {
    const slope = weights.map((weight) => -penalty * weight);
    for (const row of sparse) addSlope(slope, row, weights);
    slope.forEach((value, index) => {
      mean[index] = 0.9 * mean[index] + 0.1 * value;
      square[index] = 0.99 * square[index] + 0.01 * value ** 2;
      const size = Math.sqrt(square[index] / (1 - 0.99 ** step)) + 1e-9;
      weights[index] += (0.05 * (1 - step / STEPS) * mean[index]) / size;
    });
  }
  return Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(2))]));
}

function addSlope(slope, { choices, chosen }, weights) {
  let total = 0;
  for (const choice of choices) {
    let score = 0;
    for (let term = 0; term < choice.at.length; term++) score += weights[choice.at[term]] * choice.values[term];
    choice.odds = Math.exp(score);
    total += choice.odds;
  }
  choices.forEach(({ at, values, odds }, index) => {
    const error = Number(index === chosen) - odds / total;
    for (let term = 0; term < at.length; term++) slope[at[term]] += error * values[term];
  });
}
