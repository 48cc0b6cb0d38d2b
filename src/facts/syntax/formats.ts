import { isCode } from '../../code/languages/index.js';

/** Maven's and MSBuild's project files. Other XML is too often a fragment or a template. */
export function isXmlProject(path: string): boolean {
  return /(?:^|\/)(?:pom\.xml|directory\.[\w.]+\.(?:props|targets))$|\.(?:cs|fs|vb)proj$/i.test(path);
}

/** Not `Dockerfile.j2`, which is a template, or `Dockerfile.dockerignore`. */
export function isDockerfile(path: string): boolean {
  return (
    /(?:^|[/.])(?:Docker|Container)file(?:[.-](?!(?:j2|in|erb|tpl|tmpl|template|dockerignore|md|txt)$)[a-z\d-]+)?$/.test(
      path,
    ) && !isCode(path)
  );
}
