// An entry point with several parts: `node bench/TOPIC.mjs PART ...` runs bench/TOPIC/PART.mjs with the other arguments.
export async function runPart(topic, usages) {
  const [part] = process.argv.splice(2, 1);
  if (Object.hasOwn(usages, part)) return import(`./${topic}/${part}.mjs`);
  for (const usage of Object.entries(usages)) console.error(`usage: node bench/${topic}.mjs ${usage.join(' ')}`);
  process.exitCode = 2;
}
