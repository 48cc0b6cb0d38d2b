import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesOnlyComments } from '../../../src/facts/history/comments.js';

const judge = (path, ...lines) =>
  changesOnlyComments({ path, hunks: [lines.map((line) => ({ kind: line[0], text: line.slice(1) }))] });

test.each([
  ['a.kt', '+// Why.', ' val a = 1'],
  ['a.swift', '-let a = 1 // One.', '+let a = 1 // Just one.'],
  ['a.java', '  * Sums.', '+ * Never negative.', '  */'],
  ['a.ex', '-  # Old.\r', '+  # New.\r'],
  ['a.lua', '+-- Why.', '+'],
])('finds only comments in %s: %s', (...hunk) => {
  expect(judge(...hunk)).toBe(true);
});

test.each([
  ['a.kt', '-val a = "x // one"', '+val a = "x // two"'],
  ['a.kt', '-run()', '+// run()'],
  ['a.go', '+//go:build linux'],
  ['a.py', '-run()', '+    run()'],
  ['a.sh', '-#!/bin/sh', '+#!/bin/bash'],
  ['a.c', '+#include <a.h>'],
  ['a.c', '-  *p = 1;', '+  *p = 2;'],
  ['a.c', '   * p = 0;', '-  * p = 1;', '+  * p = 2;'],
  ['a.unknown', '+// Why.'],
])('finds code in %s: %s', (...hunk) => {
  expect(judge(...hunk)).toBe(false);
});

test('no comment hides the edit before it', () => {
  const holds = (comment) =>
    judge('a.kt', ' run()', `+// ${comment}`) && !judge('a.kt', `-a(1) // ${comment}`, `+a(2) // ${comment}`);
  fc.assert(fc.property(fc.string(), holds), { seed: 1 });
});
