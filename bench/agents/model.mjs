import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const events = (...list) =>
  list.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join('');
const usage = { input_tokens: 1, output_tokens: 1 };

/** How each API streams one step: a shell `command`, or the `words` that end a turn. */
const APIS = {
  '/messages': ({ id, command, words }) =>
    events(
      {
        type: 'message_start',
        message: { id, type: 'message', role: 'assistant', model: 'stand-in', content: [], usage },
      },
      {
        type: 'content_block_start',
        index: 0,
        content_block: command ? { type: 'tool_use', id, name: 'Bash', input: {} } : { type: 'text', text: '' },
      },
      {
        type: 'content_block_delta',
        index: 0,
        delta: command
          ? { type: 'input_json_delta', partial_json: JSON.stringify({ command }) }
          : { type: 'text_delta', text: words },
      },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: command ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ),
  '/responses': ({ id, command, words }) =>
    events(
      { type: 'response.created', response: { id } },
      {
        type: 'response.output_item.done',
        item: command
          ? { type: 'function_call', call_id: id, name: 'exec_command', arguments: JSON.stringify({ cmd: command }) }
          : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: words }] },
      },
      { type: 'response.completed', response: { id, usage: { ...usage, total_tokens: 2 } } },
    ),
  '/chat/completions'({ id, command, words }) {
    const call = {
      index: 0,
      id,
      type: 'function',
      function: { name: 'bash', arguments: JSON.stringify({ command, description: 'Edit' }) },
    };
    const delta = { role: 'assistant', ...(command ? { tool_calls: [call] } : { content: words }) };
    const choices = [{ index: 0, delta, finish_reason: command ? 'tool_calls' : 'stop' }];
    return `${events({ id, object: 'chat.completion.chunk', created: 1, model: 'stand-in', choices })}data: [DONE]\n\n`;
  },
  ':streamGenerateContent'({ command, words }) {
    const parts = [command ? { functionCall: { name: 'run_shell_command', args: { command } } } : { text: words }];
    return events({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] });
  },
};

/** Serves a script in place of a model, on loopback. `next` gets each request's body, and gives the step. */
export async function serveModel(next) {
  let count = 0;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const api = Object.keys(APIS).find((path) => request.url.split('?')[0].endsWith(path));
    if (!api || !body) return response.writeHead(404).end();
    // A request without tools is for a title or the like.
    const step = /"tools":\[\{/.test(body) ? next(body) : { words: 'Nothing.' };
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(APIS[api]({ id: `step_${++count}`, ...step }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
