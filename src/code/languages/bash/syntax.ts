import { childOfType, field } from '../../syntax/nodes.js';
import type { Syntax } from '../../syntax/syntax.js';

export const bash: Syntax = {
  strings: ['string', 'raw_string', 'ansi_c_string', 'heredoc_body'],
  interpolations: ['command_substitution', 'expansion', 'simple_expansion'],
  declarations: {
    function_definition: 'function',
    declaration_command(node) {
      const assignment = childOfType(node, 'variable_assignment');
      if (!assignment || !/^(export|readonly|declare -\w*[rx])/.test(node.text)) return [];
      return [{ kind: 'constant', name: field(assignment, 'name')?.text, body: childOfType(assignment, '=') }];
    },
  },
  groups: ['if_statement', 'else_clause'],
  isPublic: (_, name) => !name.startsWith('_'),
  directive: /^#(!|SBATCH|PBS)/,
  isLayout: (child, parent) => child.type === ';' && parent.type !== 'c_style_for_statement',
};
