export interface UndocumentedVariable {
  path: string;
}
