// goose, sql-migrate, dbmate, node-pg-migrate, Play, MyBatis and tern
const MARKER =
  /^[ \t]*(?:--|#)[-# \t]{0,20}(?:\+goose |\+migrate |migrate: ?|!|\/\/ ?@)(up|down|undo)s?\b|^--[ \t]*(up|down)(?: migration)?[ \t]*$|^---- create above \/ drop (below) ----/i;

/** The SQL that runs on the way up. Other lines are emptied, so that line numbers hold. */
export function upSection(sql: string): string {
  let up = true;
  return sql
    .split('\n')
    .map((line) => {
      const marker = MARKER.exec(line);
      if (marker) up = (marker[1] ?? marker[2])?.toLowerCase() === 'up';
      return up && !marker ? line : '';
    })
    .join('\n');
}
