export interface TeamMatch {
  path: string;
}
