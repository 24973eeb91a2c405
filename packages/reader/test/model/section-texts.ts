import type { ElementTree } from '../../src/model/packed-tree.ts';
import type { Section } from '../../src/model/page-model.ts';
import { getSectionRange } from '../../src/model/sections.ts';
import { getRangeText } from '../../src/model/verbatim-text.ts';

/** Returns the heading and verbatim body of each of `sections`. */
export function getSectionTexts(tree: ElementTree, sections: Section[]) {
  return sections.map((section) => ({
    heading: section.heading,
    text: getRangeText(tree, getSectionRange(tree, section)),
  }));
}
