/** Explains the notation of a page view to a model. */
export const LEGEND = `Page notation: text[L1] link; text[B1] button; [I1 alt] image; [T1 label="value"] text box; \
[S1 label: a | *chosen*] select; [C1 on] checkbox; ~~struck out~~; text[current] selected; \
[hidden: …] and [collapsed] not on screen; [F1 …] folded text; \
[R1 …] record set with its fields (+url: has links), sampled if long. \
A backslash escapes page text.`;
