import { asText, textEntries } from '../../data/values.js';
import type { Manifest } from '../manifest.js';
import { runtime } from '../platform.js';
import { expand, offeredVersions } from '../properties.js';
import { elementsNamed, parseXml } from '../xml.js';

const REFERENCES = ['PackageReference', 'PackageVersion', 'GlobalPackageReference', 'package'];

export function readManifest(text: string): Manifest {
  const data = parseXml(text);
  const properties = new Map(elementsNamed(['PropertyGroup'], data).flatMap(textEntries));
  const framework = properties.get('TargetFramework') ?? properties.get('TargetFrameworks');
  const packages = elementsNamed(REFERENCES, data).flatMap((element) => {
    const name = asText(element.Include ?? element.Update ?? element.id);
    const version = asText(element.VersionOverride ?? element.Version ?? element.version) ?? '*';
    return name ? { name, identity: name.toLowerCase(), spec: expand(version, properties) } : [];
  });
  const packed = properties.get('IsPackable') ?? properties.get('GeneratePackageOnBuild');
  return {
    name: properties.get('PackageId'),
    published: packed ? packed.toLowerCase() === 'true' : properties.has('PackageId'),
    requirements: [
      ...packages,
      ...offeredVersions(properties, text, /.PackageVersion$/),
      ...runtime('dotnet', framework && expand(framework, properties)),
    ],
  };
}
