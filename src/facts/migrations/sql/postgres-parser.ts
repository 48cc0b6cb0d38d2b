import createModule, { type PostgresModule } from 'libpg-query/wasm/libpg-query.js';
import { UnreadableError } from '../../../model/errors.js';
import { takeTurn } from '../../../package/deadline.js';
import { readWasm } from '../../../package/wasm.js';

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

interface PostgresError {
  message: string;
  /** In code points. */
  position: number;
}

let loading: Promise<PostgresModule> | undefined;

/**
 * Parses with the parser of Postgres itself. The package's own entry point is passed over: on import it looks for
 * its wasm beside the bundle, and prints an error when it is not there.
 */
export async function findSyntaxError(sql: string): Promise<PostgresError | undefined> {
  loading ??= createModule({
    compiledWasm: new WebAssembly.Module(readWasm('postgres')),
    printErr() {},
  });
  const postgres = await loading;
  await takeTurn();
  try {
    return parseWith(postgres, sql);
  } catch {
    // Running out of stack skips the parser's clean-up, and leaves its memory corrupt.
    loading = undefined;
    throw new UnreadableError('a statement is nested too deeply');
  }
}

function parseWith(postgres: PostgresModule, sql: string): PostgresError | undefined {
  const size = postgres.lengthBytesUTF8(sql) + 1;
  const query = postgres._malloc(size);
  postgres.stringToUTF8(sql, query, size);
  const result = postgres._wasm_parse_query_raw(query);
  // The offsets are those of the C structs PgQueryParseResult and PgQueryError.
  const field = (struct: number, offset: number) => postgres.getValue(struct + offset, 'i32');
  const error = field(result, 8);
  const found = error
    ? { message: postgres.UTF8ToString(field(error, 0)), position: Math.max(0, field(error, 16) - 1) }
    : undefined;
  postgres._free(query);
  postgres._wasm_free_parse_result(result);
  return found;
}
