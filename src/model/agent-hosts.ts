/** A coding agent that can run a command when it is about to stop. */
export interface AgentHost {
  /** Its settings in a project, from the top of the work tree. */
  file: string;
  /** What that file needs besides its hooks. */
  required?: Record<string, unknown>;
  /** The list under `hooks`. */
  event: string;
  entry(command: string): object;
  /** The reply that sends the agent back. */
  sendBack(text: string): object;
}

/** Far above the hook's own deadline, so that the host never has to end it. */
const SECONDS = 30;

const group = (timeout: number) => (command: string) => ({ hooks: [{ type: 'command', command, timeout }] });
const block = (reason: string) => ({ decision: 'block', reason });

export const AGENT_HOSTS = {
  claude: { file: '.claude/settings.json', event: 'Stop', entry: group(SECONDS), sendBack: block },
  codex: { file: '.codex/hooks.json', event: 'Stop', entry: group(SECONDS), sendBack: block },
  gemini: { file: '.gemini/settings.json', event: 'AfterAgent', entry: group(SECONDS * 1000), sendBack: block },
  copilot: {
    file: '.github/hooks/change-facts.json',
    required: { version: 1 },
    event: 'agentStop',
    entry: (bash) => ({ type: 'command', bash, timeoutSec: SECONDS }),
    sendBack: block,
  },
  cursor: {
    file: '.cursor/hooks.json',
    required: { version: 1 },
    event: 'stop',
    entry: (command) => ({ command, timeout: SECONDS }),
    sendBack: (text) => ({ followup_message: text }),
  },
} satisfies Record<string, AgentHost>;

export type HostName = keyof typeof AGENT_HOSTS;

export const HOST_NAMES = Object.keys(AGENT_HOSTS) as HostName[];
