/** A git patch that adds one file. */
export function patchAdding(path, text) {
  const lines = text.replace(/\n$/, '').split('\n');
  const header = `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}`;
  return `${header}\n@@ -0,0 +1,${lines.length} @@\n+${lines.join('\n+')}\n`;
}
