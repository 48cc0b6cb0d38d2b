export const TYPE_WEIGHTS: Record<string, number> = { near: 1 };
