/** Maven's and MSBuild's project files. Other XML is too often a fragment or a template. */
export function isXmlProject(path: string): boolean {
  return /(?:^|\/)(?:pom\.xml|directory\.[\w.]+\.(?:props|targets))$|\.(?:cs|fs|vb)proj$/i.test(path);
}
