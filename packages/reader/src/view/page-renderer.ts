import { isAssistiveValue } from '../dom/attribute-text.ts';
import { isCurrent } from '../dom/controls.ts';
import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { InlineTextBuilder } from '../dom/inline-text-builder.ts';
import { getCodeText, getListMarker, getRawText, getText } from '../dom/inline-text.ts';
import type { Target } from '../model/page-model.ts';
import type { TargetRegistry } from '../model/target-registry.ts';
import { buildPreview, type FoldRegistry } from './folds.ts';
import { escapeCell, escapeLabel, escapeText } from './notation.ts';
import { selectRetainedLines } from './retained-lines.ts';
import {
  hasVisibleLabel,
  renderClickableMarker,
  renderImageMarker,
  renderInputMarker,
  renderSelectMarker,
} from './target-markers.ts';

const MAX_INLINE_COLLAPSED_CHARS = 6000;
/** Hidden text longer than this, such as the text behind "read more", gets its own fold at its position. */
const DEDICATED_FOLD_CHARS = 400;

const escapeRecordText = (text: string): string => escapeCell(escapeText(text));

export interface RenderContext {
  /** True inside a subtree that is already marked as off screen. */
  isOffScreen?: boolean;
  inFold?: boolean;
  inRecord?: boolean;
  inCurrent?: boolean;
  inLink?: boolean;
  inStruck?: boolean;
  /** True when nodes are rendered a second time, for another record set. */
  isRepeatRender?: boolean;
}

/** Renders DOM nodes in page view notation. */
export class PageRenderer {
  /** Replacement text by node. Records and tables are rendered before the rest of the page. */
  readonly prerenderedTexts = new Map<DomNode, string>();
  /** Lines appended after the body of the view. */
  readonly trailingLines: string[] = [];
  private readonly hiddenTexts = new Set<string>();
  private readonly boilerplateTexts = new Set<string>();
  private readonly targets: TargetRegistry;
  private readonly folds: FoldRegistry;
  private builder = new InlineTextBuilder();
  private lastAssistiveText = '';
  private lastAlt = '';
  private lastLink: { id: string; partIndex: number; isUnlabelled: boolean } | undefined;

  constructor(targets: TargetRegistry, folds: FoldRegistry) {
    this.targets = targets;
    this.folds = folds;
  }

  renderNodes(nodes: DomNode[], context: RenderContext): string {
    this.lastAssistiveText = this.lastAlt = '';
    return this.renderInIsolation(context, () => nodes.forEach((node) => this.renderNode(node, context)));
  }

  /** Adds one fold for all short hidden texts rendered so far, and returns its marker. */
  renderHiddenTextFold(root: DomNode): string {
    if (this.hiddenTexts.size === 0) return '';
    const text = [...this.hiddenTexts].join('\n');
    return `[${this.folds.addFold(root, 'hidden', 'hidden text', text)} hidden text, ${text.length} characters]`;
  }

  /** Returns the markers of a clickable or selected table row. */
  renderRowMarkers(row: DomNode): string {
    const target = this.targets.getTarget(row);
    return `${target ? ` [${target.id}]` : ''}${isCurrent(row) ? ' [current]' : ''}`;
  }

  private renderInIsolation({ inRecord }: RenderContext, render: () => void): string {
    const { builder, lastLink } = this;
    this.builder = new InlineTextBuilder(inRecord ? escapeRecordText : escapeText);
    this.lastLink = undefined;
    render();
    const text = this.builder.toString();
    this.builder = builder;
    this.lastLink = lastLink;
    return text;
  }

  private renderNode(node: DomNode, context: RenderContext): void {
    if (context.isRepeatRender && node.visibility) return;
    const prerenderedText = context.isRepeatRender ? undefined : this.prerenderedTexts.get(node);
    if (prerenderedText !== undefined) return prerenderedText ? this.builder.appendLine(prerenderedText) : undefined;
    if (node.visibility && !this.targets.isRenderedByLabel(node)) this.renderOffScreen(node, context);
    else if (node.boilerplateLabel && !context.inFold && !context.inRecord)
      this.renderBoilerplate(node, node.boilerplateLabel, context);
    else this.renderContent(node, context);
  }

  private renderOffScreen(node: DomNode, context: RenderContext): void {
    if (node.visibility === 'assistive' && isAssistiveValue(node, this.lastAssistiveText)) {
      this.lastAssistiveText = getText(node);
      return void this.builder.appendMarker(`[hidden: ${escapeLabel(this.lastAssistiveText)}]`);
    }
    if (context.isOffScreen && context.inFold) return this.renderContent(node, context);
    if (node.textLength === 0 && node.children.length === 0 && node.tag !== 'input') return;
    const isLong =
      node.textLength > (node.visibility === 'collapsed' ? MAX_INLINE_COLLAPSED_CHARS : DEDICATED_FOLD_CHARS);
    const isInline = (node.visibility === 'collapsed' && !isLong) || (context.inFold && node.linkCount > 0);
    const text = this.renderInIsolation(context, () =>
      this.renderContent(node, { ...context, isOffScreen: true, inFold: context.inFold || !isInline }),
    );
    if (!text) return;
    if (isInline) this.builder.appendLine(context.isOffScreen ? text : `[collapsed]${text}[/collapsed]`);
    else if (isLong && node.linkTextLength < node.textLength / 2 && !context.inFold) {
      const label = `${node.visibility === 'collapsed' ? 'collapsed' : 'hidden'} text`;
      const preview = node.visibility === 'collapsed' ? `: ${buildPreview(text)}` : '';
      this.builder.appendLine(
        `[${this.folds.addFold(node, 'hidden', label, text)} ${label}, ${node.textLength} characters${preview}]`,
      );
    } else this.hiddenTexts.add(text);
  }

  private renderBoilerplate(node: DomNode, label: string, context: RenderContext): void {
    const text = this.renderInIsolation(context, () => this.renderContent(node, { ...context, inFold: true }));
    if (this.boilerplateTexts.has(text)) return;
    this.boilerplateTexts.add(text);
    const marker = `[${this.folds.addFold(node, 'boilerplate', label, text)} ${label}: ${buildPreview(text)}]`;
    this.builder.appendLine([marker, ...selectRetainedLines(label, text)].join('\n'));
  }

  private renderContent(node: DomNode, context: RenderContext): void {
    const { builder } = this;
    const opensStrikethrough = node.isStruck && !context.inStruck && node.textLength > 0;
    if (node.tag === TEXT_TAG) return builder.appendTextNode(node);
    if (node.tag === 'pre' && node.linkCount === 0)
      return builder.appendLine(`\`\`\`\n${escapeText(getCodeText(node).trimEnd())}\n\`\`\``);
    const target = this.targets.getTarget(node);
    const needsCurrentMarker = !context.inCurrent && node.textLength > 0 && node.textLength <= 60 && isCurrent(node);
    const prefix = node.isHeading
      ? `${'#'.repeat(Number(node.tag[1]))} `
      : escapeText(getListMarker(node, !context.inRecord && !context.inFold));
    builder.openElement(node);
    if (prefix) {
      builder.addLineBreak();
      builder.addPrefix(prefix);
    }
    if (opensStrikethrough) builder.addPrefix('~~');
    if (target && target.kind !== 'link' && target.kind !== 'button')
      this.renderStandaloneTarget(node, target, context);
    const isLink = target?.kind === 'link';
    const childContext =
      needsCurrentMarker || isLink || opensStrikethrough
        ? {
            ...context,
            inCurrent: context.inCurrent || needsCurrentMarker,
            inLink: context.inLink || isLink,
            inStruck: node.isStruck,
          }
        : context;
    if (!node.isOpaque) for (const child of node.children) this.renderNode(child, childContext);
    if (opensStrikethrough && !builder.removeUnusedPrefix('~~')) builder.appendSuffix('~~');
    if (isLink || (target?.kind === 'button' && !(context.inLink && node.textLength > 0)))
      this.renderClickable(node, target);
    if (node.tag === 'time') this.renderDate(node);
    if (needsCurrentMarker) builder.appendSuffix('[current]');
    if (prefix) builder.removeUnusedPrefix(prefix);
    if (node.isHeading) builder.addLineBreak();
    builder.closeElement(node);
  }

  private renderClickable(node: DomNode, target: Target): void {
    const { builder, lastLink } = this;
    const isUnlabelled = !hasVisibleLabel(node);
    // Cards often link both image and title to the same URL; the id is rendered once.
    if (lastLink?.id === target.id && isUnlabelled) return;
    if (lastLink?.id === target.id && lastLink.isUnlabelled) builder.removeMarker(lastLink.partIndex);
    const marker = renderClickableMarker(node, target, isUnlabelled);
    if (!marker) return;
    const partIndex = isUnlabelled ? builder.appendMarker(marker) : builder.appendSuffix(marker);
    this.lastLink = { id: target.id, isUnlabelled, partIndex };
  }

  private renderStandaloneTarget(node: DomNode, target: Target, { inFold }: RenderContext): void {
    let marker: string;
    if (target.kind === 'image') {
      marker = renderImageMarker(node, target, this.lastAlt);
      this.lastAlt = target.label;
    } else if (target.kind === 'select') marker = renderSelectMarker(node, target, inFold ? undefined : this.folds);
    else marker = renderInputMarker(node, target);
    if (marker) this.builder.appendMarker(marker);
  }

  /** Appends the `datetime` date if the text omits the year, as "Yesterday" and "3 May" do. */
  private renderDate(node: DomNode): void {
    const day = /^\d{4}-\d\d-\d\d/.exec(node.getAttribute('datetime') ?? '')?.[0];
    if (day && !getRawText(node).includes(day.slice(0, 4))) this.builder.appendMarker(`[hidden: ${day}]`);
  }
}
