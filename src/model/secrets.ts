export interface SecretHit {
  path: string;
}
