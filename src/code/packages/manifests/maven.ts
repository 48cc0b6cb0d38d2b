import { asText, nodeAt, textEntries } from '../../data/values.js';
import type { Manifest, Requirement } from '../manifest.js';
import { runtime } from '../platform.js';
import { expand, offeredVersions } from '../properties.js';
import { elementsNamed, parseXml } from '../xml.js';

const JAVA_PROPERTIES = ['maven.compiler.release', 'java.version', 'maven.compiler.target', 'maven.compiler.source'];

export function readManifest(text: string): Manifest {
  const project = nodeAt(parseXml(text), 'project');
  const parent = nodeAt(project.parent);
  const properties = new Map(textEntries(project.properties));
  const version = asText(project.version);
  const ownGroup = asText(project.groupId ?? parent.groupId);
  const java = JAVA_PROPERTIES.map((name) => properties.get(name)).find(Boolean);
  const artifacts = elementsNamed(['parent', 'dependency', 'plugin', 'extension', 'path'], project).flatMap(
    (element): Requirement[] => {
      const { groupId = 'org.apache.maven.plugins', artifactId } = element;
      const spec = expand(asText(element.version) ?? '*', properties);
      // The project's own modules move with every release.
      const isOwn = spec.startsWith('${project.') || (groupId === ownGroup && spec === (version ?? parent.version));
      return asText(artifactId) && !isOwn ? [{ name: expand(`${groupId}:${artifactId}`, properties), spec }] : [];
    },
  );
  return {
    name: asText(project.artifactId),
    version,
    published: 'distributionManagement' in project || /central-publishing|nexus-staging/.test(text),
    requirements: [
      ...artifacts,
      ...offeredVersions(properties, text, /^(?!java\.|maven\.compiler\.|project\.).*version/i),
      ...runtime('java', java && expand(java, properties)),
    ],
  };
}
