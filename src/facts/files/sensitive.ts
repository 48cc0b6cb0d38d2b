export function isSensitivePath(_path: string): boolean {
  return false;
}
