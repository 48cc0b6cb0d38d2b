import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../../code/codebase.js';
import { keysOfLiteral, mayHaveGoMember } from '../../../code/languages/go/members.js';
import { findDeclarations } from '../../../code/languages/go/packages.js';
import { languageOf } from '../../../code/languages/index.js';
import { findTypedLiterals, functionTakingType, readArgument } from '../../../code/languages/javascript/literals.js';
import { javascriptText } from '../../../code/languages/javascript/text.js';
import { findFixtureRequests } from '../../../code/languages/python/fixtures.js';
import { lineOf } from '../../../code/syntax/nodes.js';
import { findSuperCalls } from '../../../code/uses/flow/types.js';
import { isWrongOnPurpose, mayFail } from '../../../code/uses/guards.js';
import { findUses } from '../../../code/uses/index.js';
import { mayHaveMember } from '../../../code/uses/modules/inherited.js';
import { accessAt, namesOf } from '../../../code/uses/names.js';
import { startSearch } from '../../../code/uses/search.js';
import type { Use } from '../../../code/uses/use.js';
import type { Location } from '../../../model/finding.js';
import type { StaleReference } from '../../../model/references.js';
import { type Incompatibility, isLoss } from '../../../model/symbols.js';
import type { RepositoryContext } from '../../collector.js';
import { breaksCall, findMisfits } from './misfits.js';
import { type BrokenName, listBrokenNames, type NameChanges, targetOf } from './targets.js';

/** With this many the point is made, and a costly search may stop. */
const ENOUGH_USES = 50;

/** Uses of names that are gone, and of functions and types in a form that they no longer have. */
export async function findStaleNames(changes: NameChanges, context: RepositoryContext): Promise<StaleReference[]> {
  const { code, confirm } = context;
  const broken = await listBrokenNames(changes, context);
  const found = new Map<Incompatibility, Map<string, Location>>();
  const record = ({ cause }: BrokenName, path: string, line: number) =>
    found.set(cause, (found.get(cause) ?? new Map()).set(`${line} ${path}`, { path, line }));
  const report = (isPartial: (cause: Incompatibility) => boolean) =>
    [...found].map(([cause, uses]): StaleReference => {
      const { path, line, name, member, breach } = cause;
      const whole = member ? `${name}.${member}` : name;
      return {
        path,
        line,
        breach,
        subject: 'export',
        name: whole,
        uses: [...uses.values()],
        isPartial: isPartial(cause),
      };
    });
  const search = startSearch<BrokenName>(code.after, {
    hasEnough: ({ cause }) => (found.get(cause)?.size ?? 0) >= ENOUGH_USES,
  });

  // The second round is for the callers of functions that take a changed type.
  let targets = (await Promise.all(broken.map((each) => keepCertain(each, code.after)))).flat();
  while (targets.length > 0) {
    const functions: BrokenName[] = [];
    for await (const uses of findUses(targets, search)) {
      const stale = uses.flatMap((use) => findStaleNodes(use).map((node) => ({ ...use, node })));
      for (const { target, file, node } of stale)
        if (!mayFail(node) && !(file.path === target.path && (await becameGlobal(target, code.after))))
          record(target, file.path, lineOf(node));
      if (stale.length > 0) confirm(report(() => true));
      functions.push(...uses.flatMap(findFunctionsTaking));
    }
    targets = functions;
  }
  const fixtures = broken.filter(({ isFixture }) => isFixture);
  for (const { target, file, node } of await findFixtureRequests(fixtures, code.after))
    record(target, file.path, lineOf(node));
  const unfinished = new Set([...search.unfinished].map(({ cause }) => cause));
  return report((cause) => unfinished.has(cause));
}

/** A file that lost its own definition of a type may go on with an ambient one. */
function becameGlobal({ path, name, member, breach }: BrokenName, codebase: Codebase): Promise<boolean> | false {
  if (member || !isLoss(breach) || languageOf(path) !== 'javascript') return false;
  return codebase.remember(`ambient ${name}`, async () => {
    const paths = (await codebase.search([name], ['ts'])).filter((each) => each.endsWith('.d.ts'));
    const sources = await Promise.all(paths.map(codebase.open));
    return sources.some((each) => each && javascriptText.makesGlobal(each.text, name, each.path));
  });
}

/** Leaves out the members that a type may still get from elsewhere. */
async function keepCertain(target: BrokenName, codebase: Codebase): Promise<BrokenName[]> {
  const { path, name, member, members, breach, mayBeInherited } = target;
  const isGo = languageOf(path) === 'go';
  if (isGo && member && breach.type === 'call')
    return (await findDeclarations(posix.dirname(path), `${name}.${member}`, codebase))?.length === 1 ? [target] : [];
  if (!members || !(isGo || mayBeInherited)) return [target];
  const lost: string[] = [];
  for (const each of members)
    if (!(await (isGo ? mayHaveGoMember : mayHaveMember)(path, name, each, codebase))) lost.push(each);
  // A literal cannot name the fields that a Go struct gets from an embedded one.
  if (isGo && breach.type === 'fields') return [{ ...target, lost }];
  if (lost.length === 0) return [];
  return [breach.type === 'fields' ? targetOf({ ...target, breach: { ...breach, removed: lost } }) : target];
}

function findStaleNodes({ target, file, node, role, dangling }: Use<BrokenName>): Node[] {
  const { breach, member, lost } = target;
  if (isLoss(breach) && !member) return dangling ? [node] : [];
  if (dangling || role === 'import' || (member && role !== 'member')) return [];
  const names = namesOf(file);
  const whole = role === 'member' ? (accessAt(file, node)?.node ?? node) : node;
  if (role === 'member' && isOverwritten(whole)) return [];
  if (isLoss(breach)) return [node];
  if (isWrongOnPurpose(node)) return [];
  const callees = role === 'member' ? [whole] : [node, ...findSuperCalls(node, names)];
  if (breach.type === 'call') return callees.filter((callee) => breaksCall(names, callee, breach));
  if (breach.type === 'became-function') return names.dialect.callOf(node) ? [] : [node];
  const { argument, removed } = breach;
  if (argument !== undefined)
    return callees
      .flatMap((callee) => readArgument(callee, argument, names) ?? [])
      .flatMap((each) => findMisfits(each, breach));
  if (role === 'member') return !lost || lost.includes(node.text) ? [node] : [];
  if (lost) return keysOfLiteral(node).filter(({ text }) => removed.includes(text));
  return findTypedLiterals(node, names).flatMap((each) => findMisfits(each, breach));
}

/** Outside TypeScript and Go, assigning to a member creates it. */
function isOverwritten(access: Node): boolean {
  return /^assignment(_expression)?$/.test(access.parent?.type ?? '') && access.parent?.firstChild?.id === access.id;
}

function findFunctionsTaking({ target, file, node, role }: Use<BrokenName>): BrokenName[] {
  const { breach, member } = target;
  const isTaken = role === 'use' && !member && breach.type === 'fields' && breach.argument === undefined;
  const taking = isTaken && functionTakingType(node, file);
  if (!taking) return [];
  const { argument, path, name, importedAs } = taking;
  return [targetOf({ ...target, path, name, importedAs, mayBeInherited: false, breach: { ...breach, argument } })];
}
