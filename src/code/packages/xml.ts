import { XMLParser } from 'fast-xml-parser';
import { isNode, type Node, parseWith } from '../data/values.js';

/** Attributes and child elements become keys alike, as MSBuild treats them. Values stay text, so `1.10` is not 1.1. */
export function parseXml(text: string): Node {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    processEntities: false,
  });
  return parseWith((xml) => parser.parse(xml, true), text, 'XML');
}

/** The elements with one of the names, at any depth. */
export function elementsNamed(names: string[], parent: unknown): Node[] {
  return Object.entries(isNode(parent) ? parent : {}).flatMap(([name, value]) => {
    const children = [value].flat().filter(isNode);
    return [...(names.includes(name) ? children : []), ...children.flatMap((child) => elementsNamed(names, child))];
  });
}
