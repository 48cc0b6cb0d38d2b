import { redactSecrets } from '../facts/secrets/index.js';
import { shortList, truncate } from '../helpers/text.js';
import type { Loosening, WeakenedCheck } from '../model/checks.js';
import type { SecretHit } from '../model/secrets.js';
import type { Problem, Rule } from './rule.js';
import { inCommit } from './secrets/history.js';

const OWN = 'This changes what is checked, in this very change too. Have someone else agree to it, or take it back.';

const RELAXED =
  'What it caught now passes, in all the code that it covers. Mend the errors, or silence each at its own line.';

const WORDING: Record<Loosening['kind'], (loosening: Loosening) => [message: string, help: string]> = {
  'own-setting': ({ subject, before, after }) => [`change-facts: ${subject} goes from ${before} to ${after}`, OWN],
  'own-ignore': ({ subject }) => [`change-facts now ignores ${subject}, even for secrets`, OWN],
  'own-kind': ({ subject, before, after }) => [
    after
      ? `change-facts now takes ${subject} for ${after} files`
      : `change-facts no longer takes ${subject} for ${before} files`,
    OWN,
  ],
  'own-base': ({ after }) => [`change-facts now compares a branch with ${after ?? 'the default branch'}`, OWN],
  'own-team-rule': ({ subject }) => [`The team rule "${subject}" is gone, or now matches less`, OWN],
  allowance: ({ subject, after }) => [
    `Allows ${subject ? `finding ${subject}` : 'the findings on this line'}${after ? `: ${after}` : ''}`,
    'It is no longer reported. Check that the reason holds.',
  ],
  'step-removed': ({ subject }) => [
    `\`${subject}\` is no longer run`,
    'What it caught can now be merged. Put it back, or say in the description what replaces it.',
  ],
  'step-disabled': ({ subject, after }) => [
    `\`${subject}\` is switched off by \`${after}\``,
    'What it caught can now be merged. Mend what fails, and switch it on again.',
  ],
  'failure-ignored': ({ subject, after }) => [
    `A failure of \`${subject}\` is now ignored (\`${after}\`)`,
    'It passes whatever the check finds. Mend what fails, and take this out.',
  ],
  'script-emptied': ({ subject, before }) => [
    `The ${subject} script no longer runs \`${before}\``,
    'It passes without checking anything. Mend what fails, and put the command back.',
  ],
  'threshold-lowered': ({ subject, before, after }) => [
    after ? `${subject} goes from ${before} to ${after}` : `${subject} of ${before} is gone`,
    'More can now slip through. Meet the old limit, or say in the description why it moves.',
  ],
  'tests-excluded': ({ subject }) => [
    `The tests in ${subject} are now left out`,
    'They are still there, but nothing runs them. Mend them, or delete them.',
  ],
  'setting-relaxed': ({ subject, after }) => [
    after ? `${subject} is now ${after}` : `${subject} is no longer set`,
    RELAXED,
  ],
  'rules-silenced': ({ subject, after }) => [
    `${after} ${after?.includes(', ') ? 'are' : 'is'} no longer checked (${subject})`,
    RELAXED,
  ],
  'file-suppressed': ({ subject }) => [
    `\`${subject}\` switches the check off for the whole file`,
    'Later mistakes here go unseen too. Mend the errors, or silence each at its own line.',
  ],
};

export const checkWeakened: Rule = {
  summary: 'CI, a compiler, linter or coverage setting, or the config of change-facts was loosened',
  check: ({ weakenedChecks, secrets }) => [
    ...weakenedChecks.flatMap(toProblem),
    ...secrets.filter((hit) => hit.allowed).map(describeAllowedSecret),
  ],
};

function toProblem({ path, line, formerLevel, others, ...loosening }: WeakenedCheck): Problem[] {
  if (formerLevel === 'off') return [];
  const { kind, subject, after } = loosening;
  const [first, help] = WORDING[kind]({ ...loosening, subject: truncate(redactSecrets(subject), 100) });
  const message = others ? `${first}; likewise ${shortList(others)}` : first;
  const level = kind === 'allowance' ? 'note' : (formerLevel ?? 'warning');
  const identity = [kind, subject, after, ...(others ?? [])].join(' ');
  return [{ level, message, help, path, line, identity, isFinal: formerLevel !== undefined }];
}

/** The net change no longer shows the comment, but history keeps the secret. */
function describeAllowedSecret(hit: SecretHit): Problem {
  const { path, line, commit, name, hash } = hit;
  const message = `Allows the findings on this line${inCommit(hit)}: ${name}, which a later commit removes`;
  return {
    level: 'note',
    message,
    help: 'History keeps it. Check that it is not real.',
    path,
    line,
    commit,
    identity: hash,
  };
}
