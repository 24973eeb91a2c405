import type { getDocumentProxy } from 'unpdf';

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** A text item, in coordinates rotated so that it runs left to right. `y` increases upward. */
export interface TextItem {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** The rotation applied, in multiples of 90 degrees. */
  rotation: number;
  /** Identifies the font within the document. */
  font?: string;
  /** True for a form field value or a free-text annotation. */
  isAnnotation?: boolean;
}

interface Annotation {
  subtype: string;
  rect: [left: number, bottom: number, right: number, top: number];
  url?: string;
  hidden?: boolean;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  pushButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
}

const FIELD_TEXT_SIZE = 9;

/** Returns the text items of `page` in content stream order, followed by annotation values, and its link URLs. */
export async function extractTextItems(page: PdfPage): Promise<{ textItems: TextItem[]; links: string[] }> {
  const { items } = await page.getTextContent();
  const annotations = (await page.getAnnotations()) as Annotation[];
  const contentItems = items.flatMap((item) =>
    'str' in item ? { ...createTextItem(item.str, item.width, item.transform as number[]), font: item.fontName } : [],
  );
  return {
    textItems: [...contentItems, ...annotations.flatMap(getAnnotationItems)],
    links: [...new Set(annotations.flatMap(({ subtype, url }) => (subtype === 'Link' && url) || []))],
  };
}

function createTextItem(text: string, width: number, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): TextItem {
  const rotation = (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 2), Math.sin((rotation * Math.PI) / 2)];
  return { text, x: e * cos + f * sin, y: f * cos - e * sin, width, size: Math.hypot(c, d), rotation };
}

function getAnnotationItems(annotation: Annotation): TextItem[] {
  const text = getAnnotationText(annotation).replace(/\s+/g, ' ').trim();
  const [left, bottom, right, top] = annotation.rect;
  const y = Math.max(bottom, top - FIELD_TEXT_SIZE * 1.3);
  return text
    ? [{ text, x: left, y, width: right - left, size: FIELD_TEXT_SIZE, rotation: 0, isAnnotation: true }]
    : [];
}

function getAnnotationText(field: Annotation): string {
  if (field.subtype === 'FreeText') return field.contentsObj?.str ?? '';
  if (field.subtype !== 'Widget' || field.hidden || field.password || field.pushButton) return '';
  const { fieldValue, options } = field;
  if (field.checkBox || field.radioButton) {
    return fieldValue && fieldValue !== 'Off' && fieldValue === (field.exportValue ?? field.buttonValue) ? '☒' : '☐';
  }
  return [fieldValue ?? []]
    .flat()
    .map((value) => options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value)
    .join(', ');
}
