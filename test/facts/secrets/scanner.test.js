import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NAMED, TOKENS } from '../../../bench/secrets/credentials.mjs';
import { patchAdding } from '../../../bench/secrets/patch.mjs';
import { createFiller } from '../../../bench/secrets/random.mjs';
import { generateSamples } from '../../../bench/secrets/samples.mjs';
import { createSecretScanner, redactSecrets } from '../../../src/facts/secrets/index.js';
import { collectFacts } from '../../../src/index.js';
import { githubToken } from '../../support/tokens.js';

const SEEDED = { seed: 3, numRuns: 200 };
const anyToken = fc
  .tuple(fc.constantFrom(...Object.values(TOKENS).flat()), fc.integer())
  .map(([template, seed]) => createFiller(seed)(template));
const FRAGMENTS = ['password=', 'token: "', '://a:', '@', 'ghp_', 'eyJ', '.eyJ', '%', '\\', 'Private-Lines: 1', '\n'];
const anyText = fc.array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string(), fc.base64String()), { maxLength: 30 });

function hitsIn(text) {
  const scanner = createSecretScanner();
  const hunk = text.split('\n').map((line, index) => ({ kind: '+', text: line, number: index + 1 }));
  scanner.scan({ path: 'a.txt', status: 'added' }, hunk);
  return scanner.hits();
}

function isReported({ path, text }) {
  return collectFacts(patchAdding(path, text)).warnings.some(({ code }) => code.includes('SECRET'));
}

describe('the secret scanner', () => {
  const { credentials, lookAlikes } = generateSamples(100);

  it('reports every generated credential, of at least 60 providers', () => {
    expect(Object.keys({ ...TOKENS, ...NAMED }).length).toBeGreaterThanOrEqual(60);
    expect(credentials.filter((sample) => !isReported(sample))).toEqual([]);
  });

  it('reports no look-alike', () => {
    expect(lookAlikes.filter(isReported)).toEqual([]);
  });

  it('finds a token between any delimiters, and keeps nothing of it', () => {
    const delimiter = fc.constantFrom('', ' ', '\t', '"', "'", '`', ',', ';');
    const property = fc.property(delimiter, anyToken, delimiter, (left, token, right) => {
      const hits = hitsIn(left + token + right);
      expect(hits).not.toEqual([]);
      expect(JSON.stringify(hits)).not.toContain(token.slice(-12));
    });
    fc.assert(property, SEEDED);
  });

  it('finds a token once, wherever the windows of a long line cut it', () => {
    const expected = hitsIn(githubToken());
    const property = fc.property(fc.constantFrom(61_440, 65_536, 69_632), fc.nat(48), (edge, back) => {
      expect(hitsIn(`${' '.repeat(edge - back)}${githubToken()}${' '.repeat(70_000)}`)).toEqual(expected);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  it('finds a token on the line after any text', () => {
    const [{ hash }] = hitsIn(githubToken());
    const property = fc.property(anyText, (parts) => {
      expect(hitsIn(`${parts.join('')}\n${githubToken()}`).map((hit) => hit.hash)).toContain(hash);
    });
    fc.assert(property, SEEDED);
  });

  it('takes no random base64 or hexadecimal for a credential', () => {
    expect(hitsIn(createFiller(4)('<b76>\n<w76>\n<h64>\n'.repeat(3000)))).toEqual([]);
  });
});

describe('redactSecrets', () => {
  it('leaves nothing to find in any generated credential', () => {
    const texts = generateSamples(101).credentials.map(({ text }) => redactSecrets(text));
    expect(texts.filter((text) => hitsIn(text).some(({ kind }) => kind !== 'possible'))).toEqual([]);
  });

  it('masks a token amid any text', () => {
    const property = fc.property(anyText, anyText, (left, right) => {
      expect(redactSecrets(`${left.join('')} ${githubToken()} ${right.join('')}`)).not.toContain(
        githubToken().slice(4),
      );
    });
    fc.assert(property, SEEDED);
  });

  it('masks a password that is too plain to report', () => {
    expect(redactSecrets('login(password = "hunter22")')).toBe('login(password = "••••")');
  });

  it.each([
    'refresh(token: string, apiKey?: Key): Promise<Token>',
    'express 4.21.2 → 5.1.0',
    'git@github.com:shop/app',
  ])('leaves %s as it is', (text) => expect(redactSecrets(text)).toBe(text));
});
