/** The computed style properties that determine visibility and line breaks. */
export interface Style {
  display: string;
  visible: boolean;
  transparent: boolean;
  hasLineThrough: boolean;
  overflow: string;
  /** `content-visibility: auto`: the browser lays the content out only near the viewport. */
  hasLazyLayout: boolean;
  preservesLineBreaks: boolean;
  color: string;
  background: string;
  hasBackgroundImage: boolean;
  backgroundImageUrl?: string | undefined;
  /** Clipped to an empty area by `clip` or `clip-path`. */
  clipped: boolean;
  hasPointerCursor: boolean;
}
