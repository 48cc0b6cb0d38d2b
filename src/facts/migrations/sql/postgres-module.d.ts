declare module 'libpg-query/wasm/libpg-query.js' {
  export interface PostgresModule {
    lengthBytesUTF8(text: string): number;
    stringToUTF8(text: string, pointer: number, size: number): void;
    UTF8ToString(pointer: number): string;
    getValue(pointer: number, type: 'i32'): number;
    _malloc(size: number): number;
    _free(pointer: number): void;
    _wasm_parse_query_raw(query: number): number;
    _wasm_free_parse_result(result: number): void;
  }

  export default function createModule(options: {
    compiledWasm: object;
    printErr(text: string): void;
  }): Promise<PostgresModule>;
}
