import { fileURLToPath } from 'node:url';
import { getDocumentProxy, getMeta } from 'unpdf';
import { UnreadableDocumentError } from '../document.ts';
import { buildFragments, groupIntoLines } from './fragments.ts';
import { extractRulings, type Ruling } from './rulings.ts';
import { extractTextItems, type TextItem } from './text-items.ts';

export interface PdfPageContent {
  textItems: TextItem[];
  rulings: Ruling[];
  links: string[];
}

export interface PdfContent {
  title: string;
  lang: string | null;
  pages: PdfPageContent[];
}

/** Extracts the positioned text, ruling lines and links of each page. */
export async function loadPdf(bytes: Uint8Array): Promise<PdfContent> {
  // CJK fonts often reference a predefined CMap that is not embedded in the file.
  const cMapUrl = fileURLToPath(new URL('cmaps/', import.meta.resolve('pdfjs-dist/package.json')));
  // With `maxImageSize: 0`, listing a page's drawing operators decodes no images.
  const options = { verbosity: 0, cMapUrl, cMapPacked: true, maxImageSize: 0 };
  let pdf: Awaited<ReturnType<typeof getDocumentProxy>> | undefined;
  try {
    pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    const { info } = await getMeta(pdf);
    const pages: PdfPageContent[] = [];
    for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++) {
      const page = await pdf.getPage(pageNumber);
      const { textItems, links } = await extractTextItems(page);
      pages.push({ textItems, links, rulings: mayContainTable(textItems) ? await extractRulings(page) : [] });
      page.cleanup();
    }
    return { title: info.Title ?? '', lang: info.Language ?? null, pages };
  } catch (cause) {
    const { name, message } = cause as Error;
    const reason = name === 'PasswordException' ? 'it needs a password' : message;
    throw new UnreadableDocumentError(`This PDF cannot be read: ${reason}`, { cause });
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

/** Extracting rulings parses a page a second time, which is skipped unless two lines have text side by side. */
function mayContainTable(textItems: TextItem[]): boolean {
  return groupIntoLines(buildFragments(textItems, [])).filter(({ fragments }) => fragments.length > 1).length > 1;
}
