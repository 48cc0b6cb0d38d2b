import { analyzeCommit, loadEngine } from '../../scripts/replay/engine.mjs';

export const engine = await loadEngine(`
  export { openCodebase } from './src/code/codebase.js';
  export { migrationGapsCollector } from './src/facts/migrations/index.js';
  export { describeGap } from './src/rules/wording/migration-gaps.js';
  export { collect } from './src/facts/migrations/collect.js';
  export { compareMigrations, isDownFile, seriesOf } from './src/facts/migrations/layout.js';
  export { readMigration } from './src/facts/migrations/read.js';
  export { applyOperation } from './src/facts/migrations/schema.js';
  export { isMigrationPath } from './src/code/paths/migration-paths.js';
  export { migrationRisk } from './src/rules/migration-risk.js';`);

/** Judges every migration at a clone's HEAD as if it were added alone, on top of the earlier ones. */
export function judgeEachMigration(clone) {
  const judgeAll = async ({ repository }) => {
    const all = await repository.after.list();
    const paths = all.filter((path) => engine.isMigrationPath(path) && !engine.isDownFile(path));
    const later = new Set(paths.sort(engine.compareMigrations));
    const results = [];
    for (const path of paths) {
      later.delete(path);
      const skipped = [];
      const read = (name) => repository.after.read(name);
      const after = { read, list: async () => all.filter((name) => !later.has(name)) };
      const skip = (reason) => skipped.push(reason);
      const migrations = await engine.collect({
        concerned: [{ path, status: 'added' }],
        repository: { after },
        code: { after: engine.openCodebase(after, skip) },
        skip,
      });
      const findings = engine.migrationRisk.check({ migrations });
      results.push({ path, text: await read(path), steps: migrations.steps, findings, skipped });
    }
    return results;
  };
  return analyzeCommit(engine, clone, 'HEAD', judgeAll, []);
}
