export interface Conflict {
  path: string;
}
