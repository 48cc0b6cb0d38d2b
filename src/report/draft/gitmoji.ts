/** The gitmoji that stand for each commit type, as pictures and as codes. */
const GITMOJI = {
  feat: '✨ sparkles 🎉 tada 💥 boom 🚸 children_crossing ♿ wheelchair',
  fix: '🐛 bug 🚑 ambulance 🩹 adhesive_bandage 🔒 lock 🥅 goal_net',
  perf: '⚡ zap',
  revert: '⏪ rewind',
  docs: '📝 memo 💡 bulb ✏ pencil2 📄 page_facing_up',
  refactor: '♻ recycle 🎨 art 🔥 fire 🚚 truck ⚰ coffin 🏗 building_construction 🏷 label',
  deps: '⬆ arrow_up ⬇ arrow_down 📌 pushpin ➕ heavy_plus_sign ➖ heavy_minus_sign',
  test: '✅ white_check_mark 🧪 test_tube 📸 camera_flash 🤡 clown_face',
  chore: '🔧 wrench 🔨 hammer 👷 construction_worker 💚 green_heart 🔖 bookmark 🚨 rotating_light 🙈 see_no_evil',
  wip: '🚧 construction',
};
const LEADING = /^(?::(\w+):|(\p{Extended_Pictographic})(?:\ufe0f|\u200d.)*)\s*/u;

/** "✨ Add search" gives the type `feat` and the text "Add search". */
export function readGitmoji(subject: string): { type: string | undefined; text: string; isBreaking: boolean } {
  const [whole = '', code, picture] = LEADING.exec(subject) ?? [];
  const name = code ?? picture ?? '';
  const type = Object.entries(GITMOJI).find(([, names]) => names.split(' ').includes(name))?.[0];
  return { type, text: subject.slice(whole.length), isBreaking: name === '💥' || name === 'boom' };
}
