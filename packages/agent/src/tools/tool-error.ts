/** A recoverable tool call error. `message` is sent to the model and should suggest a correction. */
export class ToolError extends Error {}
