declare module 'simple-git-hooks' {
  export const PREPEND_SCRIPT: string;
  export function setHooksFromConfig(root: string, argv: string[]): Promise<unknown>;
}
