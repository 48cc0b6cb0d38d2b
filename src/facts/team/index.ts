import type { TeamMatch } from '../../model/team.js';
import type { Collector } from '../collector.js';

export const teamCollector: Collector<TeamMatch[]> = {
  check: 'team',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};
